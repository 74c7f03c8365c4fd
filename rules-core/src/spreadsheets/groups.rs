//! Rows that are grouped: under a section's heading, or beside a tree that is written only once.

use std::collections::BTreeSet;

use super::columns::{Column, Contents};
use super::problem::{Notice, excerpt};
use super::row::Row;
use super::table::Table;
use super::values::category;
use crate::aon::skills::Category;
use crate::names::{capitalised, name_key};

const SKILL_SECTIONS: [&str; 3] = [" skills", " tree", " abilities"];
const ROSTER_SECTIONS: [&str; 3] = [" characters", " players", " members"];

fn is_shouted(text: &str) -> bool {
    text.chars().filter(|it| it.is_uppercase()).count() > 2 && !text.chars().any(char::is_lowercase)
}

impl Table {
    /// Takes out the sections' headings, and notes the tree that each skill's group suggests.
    pub(super) fn find_groups(&mut self, contents: Contents) {
        // In a bare list of names, nothing marks a heading out.
        if self.columns.len() < 2 {
            return;
        }
        let names = || {
            self.rows
                .iter()
                .filter(|it| it.only_cell().is_none())
                .map(|it| it.text(Column::Name))
        };
        let shouting_stands_out =
            contents == Contents::Catalogue && names().next().is_some() && !names().any(is_shouted);
        let endings = match contents {
            Contents::Catalogue => SKILL_SECTIONS,
            Contents::Roster => ROSTER_SECTIONS,
        };
        let is_section = |text: &&str| {
            text.ends_with(':')
                || endings.iter().any(|it| name_key(text).ends_with(it))
                || shouting_stands_out && is_shouted(text)
        };
        let (are_merged, mut group) = (self.has_merged_trees(), None);
        let mut rows = std::mem::take(&mut self.rows).into_iter().peekable();
        while let Some(mut row) = rows.next() {
            let lone = row.only_cell().filter(|_| rows.peek().is_some());
            let section = lone.filter(|(column, text)| {
                *column == Column::Tree || *column == Column::Name && is_section(text)
            });
            if let Some((_, text)) = section {
                self.notice(Notice::Section(row.number, excerpt(text)));
                let name = text.trim_end_matches(':');
                group = Some(if is_shouted(name) {
                    capitalised(&name.to_lowercase())
                } else {
                    name.into()
                });
                continue;
            }
            match row.text(Column::Tree) {
                "" if contents == Contents::Catalogue && is_a_skill(&row) => {
                    row.group = group.clone()
                }
                "" => {}
                tree => group = are_merged.then(|| tree.into()),
            }
            self.rows.push(row);
        }
    }

    /// Merged cells are saved as a tree on a group's first row, and blanks on the rest.
    fn has_merged_trees(&self) -> bool {
        let mut trees = self
            .rows
            .iter()
            .filter(|it| is_a_skill(it))
            .map(|it| it.text(Column::Tree));
        let mut seen = BTreeSet::from_iter(trees.next().filter(|it| !it.is_empty()).map(name_key));
        !seen.is_empty() && trees.all(|it| it.is_empty() || seen.insert(name_key(it)))
    }
}

fn is_a_skill(row: &Row) -> bool {
    category(row.text(Column::Kind)).is_none_or(|it| it == Category::Skill)
}
