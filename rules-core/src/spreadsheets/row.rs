//! One row of a spreadsheet, with its cells under their columns.

use std::collections::BTreeMap;

use super::columns::Column;
use super::problem::{Cause, Problem};

pub(super) struct Row {
    /// As a spreadsheet would number it.
    pub number: usize,
    /// The cells that are not blank.
    cells: BTreeMap<Column, String>,
}

impl Row {
    pub fn new(number: usize) -> Self {
        let cells = BTreeMap::new();
        Self { number, cells }
    }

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
