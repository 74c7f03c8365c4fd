//! Rows that are grouped: under a section's heading, or beside a tree that is written only once.

use std::collections::BTreeSet;

use super::columns::{Column, Contents};
use super::problem::{Notice, excerpt};
use super::row::Row;
use super::table::Table;
use super::values::{category, pieces};
use crate::aon::skills::Category;
use crate::names::{capitalised, name_key};

const SKILL_SECTIONS: [&str; 3] = ["skills", "tree", "abilities"];
const ROSTER_SECTIONS: [&str; 3] = ["characters", "players", "members"];

fn is_shouted(text: &str) -> bool {
    text.chars().filter(|it| it.is_uppercase()).count() > 3 && !text.chars().any(char::is_lowercase)
}

/// "Combat", of "Combat skills".
fn without_ending<'a>(text: &'a str, endings: [&str; 3]) -> Option<&'a str> {
    let (name, last) = text.rsplit_once(' ')?;
    endings
        .iter()
        .any(|it| last.eq_ignore_ascii_case(it))
        .then_some(name)
}

impl Table {
    /// Takes out the sections' headings, and gives each skill that names no tree that of its group,
    /// if that `is_wanted`. Tells whether there are any. `known` has the [`name_key`]s that are
    /// certainly no headings.
    pub(super) fn read_groups(
        &mut self,
        contents: Contents,
        mut known: BTreeSet<String>,
        is_wanted: bool,
    ) -> bool {
        let needs = self
            .rows
            .iter()
            .flat_map(|it| pieces(it.text(Column::Needs)));
        known.extend(needs.map(name_key));
        let (is_catalogue, are_merged) = (contents == Contents::Catalogue, self.has_merged_trees());
        let shouts = self
            .rows
            .iter()
            .filter(|it| !it.is_alone)
            .map(|it| is_shouted(it.text(Column::Name)));
        let shouting_stands_out = is_catalogue && shouts.max() == Some(false);
        let endings = if is_catalogue {
            SKILL_SECTIONS
        } else {
            ROSTER_SECTIONS
        };
        let section_of = |row: &Row| {
            let (name, tree) = (row.text(Column::Name), row.text(Column::Tree));
            let is_marked = name.ends_with(':')
                || without_ending(name, endings).is_some()
                || shouting_stands_out && is_shouted(name);
            let is_heading = !tree.is_empty() || is_marked && !known.contains(&name_key(name));
            (row.is_alone && is_heading).then(|| [name, tree].concat())
        };
        let (mut group, mut are_any) = (None, false);
        let mut rows = std::mem::take(&mut self.rows).into_iter().peekable();
        while let Some(mut row) = rows.next() {
            if let Some(text) = section_of(&row).filter(|_| rows.peek().is_some()) {
                are_any = true;
                // A row with only a tree is no skill, whatever is wanted.
                if is_wanted || row.text(Column::Name).is_empty() {
                    self.notice(Notice::Section(row.number, excerpt(&text)));
                    let name = text.trim_end_matches(':');
                    let name = without_ending(name, endings).unwrap_or(name);
                    group = Some(if is_shouted(name) {
                        capitalised(&name.to_lowercase())
                    } else {
                        name.into()
                    });
                    continue;
                }
            }
            match (row.text(Column::Tree), &group) {
                ("", Some(tree)) if is_catalogue && is_a_skill(&row) && !row.is_exported => {
                    are_any = true;
                    if is_wanted {
                        row.cells.insert(Column::Tree, tree.clone());
                        row.has_groups_tree = true;
                    }
                }
                ("", _) => {}
                (tree, _) => group = are_merged.then(|| tree.into()),
            }
            self.rows.push(row);
        }
        are_any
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
