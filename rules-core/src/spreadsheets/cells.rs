//! Reading the values in one row. A bad cell is reported and read as empty, so that one pass finds
//! every problem.

use super::columns::Column;
use super::lists::{Listed, Names};
use super::problem::{Cause, Problems, excerpt};
use super::row::Row;
use super::values::{is_nothing, pieces, whole_number};
use crate::aon::SkillId;
use crate::aon::stored::{BaseCall, Flavour, Keyword, TimeHeld};
use crate::limits::checked_name;
use crate::names::{composed, name_key, nearest};

pub(super) struct Cells<'a> {
    pub row: &'a Row,
    pub problems: &'a mut Problems,
}

impl Cells<'_> {
    pub fn refuse(&mut self, column: Column, cause: Cause) {
        self.problems.add(self.row.problem(column, cause));
    }

    pub fn name(&mut self, column: Column) -> String {
        match checked_name(&composed(self.row.text(column))) {
            Ok(name) => return name.to_owned(),
            Err(limit) => self.refuse(column, Cause::Limit(limit)),
        }
        String::new()
    }

    /// Nothing for an empty cell.
    pub fn value<T>(
        &mut self,
        column: Column,
        expected: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.row.text(column);
        let value = read(&name_key(text));
        if value.is_none() && !is_nothing(text) {
            self.unreadable(column, expected);
        }
        value
    }

    fn unreadable(&mut self, column: Column, expected: &'static str) {
        let typed = excerpt(self.row.text(column));
        self.refuse(column, Cause::Unreadable { typed, expected });
    }

    pub fn number(&mut self, column: Column) -> Option<u32> {
        self.value(column, "a whole number", whole_number)
    }

    pub fn yes(&mut self, column: Column) -> bool {
        let read = |text: &str| match text {
            "yes" | "y" | "true" | "x" | "1" => Some(true),
            "no" | "n" | "false" | "0" => Some(false),
            _ => None,
        };
        self.value(column, "yes or no", read).unwrap_or(false)
    }

    fn listed(&mut self, column: Column, names: &Names) -> Vec<Listed> {
        let row = self.row;
        names.list(row.text(column), |typed| {
            // Looking for the nearest name is slow, and nobody would see it.
            if !self.problems.is_full() {
                self.refuse(column, names.unknown(typed));
            }
        })
    }

    /// Each named item once.
    pub fn ids<Id: for<'a> From<&'a str> + PartialEq>(
        &mut self,
        column: Column,
        names: &Names,
    ) -> Vec<Id> {
        let listed = self.listed(column, names);
        if (listed.iter()).any(|item| item.count.is_some()) {
            self.unreadable(column, "a list of names alone");
        }
        let mut ids = Vec::new();
        for id in listed.iter().map(|item| Id::from(&item.id)) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    pub fn groups(&mut self, column: Column, names: &Names) -> Vec<Vec<SkillId>> {
        let mut groups: Vec<Vec<SkillId>> = Vec::new();
        for item in self.listed(column, names) {
            if item.count.is_some() {
                self.unreadable(column, "a list of names alone");
            }
            match groups.last_mut().filter(|_| item.is_alternative) {
                Some(group) => group.push(item.id.as_str().into()),
                None => groups.push(vec![item.id.as_str().into()]),
            }
        }
        groups
    }

    pub fn times(&mut self, column: Column, names: &Names) -> Vec<TimeHeld> {
        let timed = |item: &Listed| {
            Some(TimeHeld {
                skill: item.id.as_str().into(),
                interactives: item.count.filter(|_| !item.is_alternative)?,
            })
        };
        let times: Option<_> = self.listed(column, names).iter().map(timed).collect();
        times.unwrap_or_else(|| {
            self.unreadable(
                column,
                "a list of skills with interactives, such as “Hardy: 3”",
            );
            Vec::new()
        })
    }

    /// The hits that something grants, which may be fewer than none.
    pub fn hits(&mut self, column: Column) -> i64 {
        let signed = |text: &str| match text.strip_prefix(['-', '−', '–']) {
            Some(size) => Some(-i64::from(whole_number(size)?)),
            None => whole_number(text).map(i64::from),
        };
        self.value(column, "a whole number", signed).unwrap_or(0)
    }

    /// Built-in keywords, and those that `own` has.
    pub fn keywords(&mut self, column: Column, own: &[Names]) -> Vec<Keyword> {
        let mut keywords = Vec::new();
        for typed in pieces(self.row.text(column)) {
            let added = || {
                own.iter()
                    .find_map(|names| Some(Keyword::Club(names.id(typed)?.into())))
            };
            match Keyword::built_in(typed).or_else(added) {
                Some(keyword) => keywords.push(keyword),
                None if self.problems.is_full() => {}
                None => {
                    let built_in = BaseCall::WORDS.iter().chain(Flavour::WORDS).copied();
                    let nearest = nearest(typed, built_in.chain(own.iter().flat_map(Names::all)));
                    let (typed, nearest) = (excerpt(typed), nearest.map(str::to_owned));
                    self.refuse(
                        column,
                        Cause::Unknown {
                            kind: "call",
                            typed,
                            nearest,
                        },
                    );
                }
            }
        }
        keywords
    }

    /// The one thing that the cell names, if any.
    pub fn one<Id: for<'a> From<&'a str> + PartialEq>(
        &mut self,
        column: Column,
        names: &Names,
    ) -> Option<Id> {
        let mut ids = self.ids(column, names);
        if ids.len() > 1 {
            self.unreadable(column, "one name");
        }
        ids.pop()
    }
}
