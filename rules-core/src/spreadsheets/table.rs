//! Putting each cell of a spreadsheet under its column.

use std::collections::BTreeMap;

use super::asides::{Aside, aside};
use super::columns::{Column, Contents};
use super::dittos::Dittos;
use super::form_answers::keep_latest;
use super::headings::{Assigned, Layout};
use super::problem::{Cause, Notice, Problem, Problems, column_letters, excerpt};
use super::records::Record;
use super::row::Row;
use super::values::is_nothing;
use crate::limits::{CHARACTERS_MAX, PastLimit, SKILLS_MAX, checked_note};

const NOTICES_MAX: usize = 50;
const FORMULA_ERRORS: [&str; 10] = [
    "#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#ERROR!", "#NUM!", "#NULL!", "#SPILL!",
    "#CALC!",
];

#[derive(Default)]
pub(super) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    pub notices: Vec<Notice>,
}

impl Table {
    /// Stops at once on the row that passes the limit.
    pub fn read(
        text: &str,
        contents: Contents,
        assigned: &Assigned,
        problems: &mut Problems,
    ) -> Result<Self, Problem> {
        let (rows_max, limit) = match contents {
            Contents::Roster => (CHARACTERS_MAX, PastLimit::Characters),
            // Room beside the skills for as many trees, strictures and monsters.
            Contents::Catalogue => (2 * SKILLS_MAX, PastLimit::Skills),
        };
        let (mut layout, mut records) = Layout::find(text, contents, assigned)?;
        layout.check(contents, assigned)?;
        let mut table = Self::default();
        layout.notices.drain(..).for_each(|it| table.notice(it));
        layout.problems.drain(..).for_each(|it| problems.add(it));
        for column in layout.places.iter().flatten() {
            if !table.columns.contains(column) {
                table.columns.push(*column);
            }
        }
        let (mut perhaps_totals, mut dittos) = (Vec::new(), Dittos::default());
        while let Some(record) = records.next_record()? {
            match aside(&record, &layout.headings) {
                _ if layout.has_name_heading(&record) => {
                    table.notice(Notice::SkippedRow(record.number))
                }
                Some(Aside::Certain) => table.notice(Notice::SkippedRow(record.number)),
                Some(Aside::IfLast) => perhaps_totals.push(record),
                None => {
                    for mut record in perhaps_totals.drain(..).chain([record]) {
                        if !layout.is_exported(&record) {
                            dittos.fill(&mut record, &layout.places)?;
                        }
                        table.add_row(record, &layout, assigned, problems);
                    }
                }
            }
            if table.rows.len() > rows_max || perhaps_totals.len() > rows_max {
                return Err(Cause::Limit(limit).into());
            }
        }
        for total in perhaps_totals {
            table.notice(Notice::SkippedRow(total.number));
        }
        if table.columns.contains(&Column::Timestamp) {
            keep_latest(&mut table.rows, &mut table.notices);
        }
        if table.rows.is_empty() {
            problems.add(Cause::NoRows.into());
        }
        Ok(table)
    }

    pub(super) fn notice(&mut self, notice: Notice) {
        if self.notices.len() <= NOTICES_MAX && !self.notices.contains(&notice) {
            let is_full = self.notices.len() == NOTICES_MAX;
            self.notices
                .push(if is_full { Notice::More } else { notice });
        }
    }

    /// Two rows with one name and nothing else may be two people.
    pub fn drop_repeats(&mut self, contents: Contents) {
        let (mut firsts, mut repeats) = (BTreeMap::new(), BTreeMap::new());
        for row in self
            .rows
            .iter()
            .filter(|it| contents == Contents::Catalogue || it.cells.len() > 1)
        {
            let first = *firsts.entry(&row.cells).or_insert(row.number);
            repeats.extend((first != row.number).then_some((row.number, first)));
        }
        self.rows.retain(|row| !repeats.contains_key(&row.number));
        repeats
            .into_iter()
            .for_each(|(row, first)| self.notice(Notice::SameRow(row, first)));
    }

    fn add_row(
        &mut self,
        record: Record,
        layout: &Layout,
        assigned: &Assigned,
        problems: &mut Problems,
    ) {
        let mut row = Row {
            number: record.number,
            is_exported: layout.is_exported(&record),
            is_alone: record.cells.len() == 1 && layout.headings.cells.len() > 1,
            ..Row::default()
        };
        for (place, text) in record.cells {
            match layout.places.get(place) {
                Some(&Some(column)) => match check_cell(&text, column) {
                    Ok(()) => row.add(column, text),
                    Err(cause) => problems.add(row.problem(column, cause)),
                },
                Some(None) if layout.headings.cell(place).is_some() => {}
                Some(None) if assigned.contains_key(&place) => {}
                Some(None) => self.notice(Notice::UnknownColumn(column_letters(place))),
                None => {
                    let cause = Cause::PastHeadings(excerpt(&text));
                    return problems.add(Problem::at_place(row.number, place, cause));
                }
            }
        }
        if let Some(surname) = row
            .cells
            .remove(&Column::Surname)
            .filter(|it| !is_nothing(it))
        {
            let name = row.cells.entry(layout.surnames_owner).or_default();
            *name = format!("{name} {surname}").trim().into();
        }
        if !row.is_empty() {
            self.rows.push(row);
        }
    }
}

fn check_cell(text: &str, column: Column) -> Result<(), Cause> {
    checked_note(text).map_err(Cause::Limit)?;
    let is_prose = matches!(column, Column::Notes | Column::Flavour | Column::Mechanics);
    if !is_prose && FORMULA_ERRORS.contains(&text) {
        return Err(Cause::FormulaError(text.to_owned()));
    }
    Ok(())
}
