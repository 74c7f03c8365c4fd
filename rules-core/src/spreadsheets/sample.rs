//! The first cells of each column, which tell what it holds where its heading does not.

use std::collections::BTreeMap;

use super::asides::aside;
use super::columns::{Column, Contents, heading_key};
use super::records::{Record, Records};
use super::values::{category, is_nothing, is_yes_or_no, whole_number};

const ROWS: usize = 30;

#[derive(Default)]
pub(super) struct Sample(BTreeMap<usize, Vec<String>>);

impl Sample {
    pub fn of(mut records: Records, headings: &Record) -> Self {
        let mut sample = Self::default();
        let first = (0..ROWS).map_while(|_| records.next_record().ok()?);
        for record in first.filter(|it| aside(it, headings).is_none()) {
            for (place, text) in record.cells {
                sample.0.entry(place).or_default().push(text);
            }
        }
        sample
    }

    /// Those that are not blank.
    pub fn cells(&self, place: usize) -> &[String] {
        self.0.get(&place).map_or(&[], Vec::as_slice)
    }

    /// What a column holds, given what its heading suggests.
    pub fn judge(&self, place: usize, heading: &str, contents: Contents) -> Option<Column> {
        use Column::{Backgrounds, Kind, Name, Player, Skills, Surname, Tree};
        let cells = Vec::from_iter(self.cells(place).iter().filter(|it| !is_nothing(it)));
        let kinds = cells.iter().filter(|it| category(it).is_some()).count();
        let is_plain = |column: Column| heading.trim().eq_ignore_ascii_case(column.word());
        let are_answers = |it: &&&String| is_yes_or_no(it) || whole_number(it).is_some();
        match (contents.column_headed(heading), &*heading_key(heading)) {
            (_, "type" | "category")
                if contents == Contents::Catalogue && 2 * kinds > cells.len() =>
            {
                Some(Kind)
            }
            // Such as "Is character" or "Character no.".
            (Some(it @ (Name | Player | Surname | Skills | Backgrounds | Tree)), _)
                if !is_plain(it)
                    && 2 * cells.iter().filter(are_answers).count() >= cells.len().max(1) =>
            {
                None
            }
            (column, _) => column,
        }
    }
}
