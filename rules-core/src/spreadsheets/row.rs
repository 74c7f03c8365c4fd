//! One row of a spreadsheet, with its cells under their columns.

use std::collections::BTreeMap;

use super::columns::Column;
use super::problem::{Cause, Problem};

#[derive(Default)]
pub(super) struct Row {
    /// As a spreadsheet would number it.
    pub number: usize,
    /// The cells that are not blank.
    pub cells: BTreeMap<Column, String>,
    /// This app wrote it, so it is read as it is written.
    pub is_exported: bool,
    /// It has one cell, though there are more headings.
    pub is_alone: bool,
    /// It named no tree, and was given that of its group.
    pub has_groups_tree: bool,
}

impl Row {
    /// A list that is spread over several columns is joined.
    pub fn add(&mut self, column: Column, text: String) {
        let joined = |list: &mut String| *list += &format!("; {text}");
        self.cells.entry(column).and_modify(joined).or_insert(text);
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn text(&self, column: Column) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    pub fn problem(&self, column: Column, cause: Cause) -> Problem {
        Problem::at(self.number, column.word(), cause)
    }
}
