//! One row of a spreadsheet, with its cells under their columns.

use std::collections::BTreeMap;

use super::columns::Column;
use super::problem::{Cause, Problem};

pub(super) struct Row {
    /// As a spreadsheet would number it.
    pub number: usize,
    /// The cells that are not blank.
    pub cells: BTreeMap<Column, String>,
    /// The tree that its place in the list suggests, if it names none.
    pub group: Option<String>,
}

impl Row {
    pub fn new(number: usize) -> Self {
        let cells = BTreeMap::new();
        Self {
            number,
            cells,
            group: None,
        }
    }

    /// A list that is spread over several columns is joined.
    pub fn add(&mut self, column: Column, text: String) {
        let joined = |list: &mut String| *list += &format!("; {text}");
        self.cells.entry(column).and_modify(joined).or_insert(text);
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn only_cell(&self) -> Option<(Column, &str)> {
        let (column, text) = self
            .cells
            .first_key_value()
            .filter(|_| self.cells.len() == 1)?;
        Some((*column, text))
    }

    pub fn text(&self, column: Column) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    pub fn problem(&self, column: Column, cause: Cause) -> Problem {
        Problem::at(self.number, column.word(), cause)
    }
}
