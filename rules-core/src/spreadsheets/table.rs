//! Finding a spreadsheet's separator and headings, and putting each cell under its column.

use super::columns::{CATALOGUE, Column, ROSTER};
use super::problem::{Problems, column_letters, excerpt};
use super::records::{Record, Records};
use super::{Cause, Notice, Problem};
use crate::limits::{IMPORT_BYTES_MAX, PastLimit, checked_note};
use crate::names::name_key;

const SEPARATORS: [u8; 4] = *b",\t;|";
/// Titles and remarks may fill the rows above the headings.
const HEADINGS_WITHIN: usize = 30;
const NOTICES_MAX: usize = 50;
const FORMULA_ERRORS: [&str; 6] = ["#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#ERROR!"];

pub(super) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    pub notices: Vec<Notice>,
}

pub(super) struct Row {
    pub number: usize,
    /// The cells that are not blank.
    pub cells: Vec<(Column, String)>,
}

impl Row {
    pub fn text(&self, column: Column) -> &str {
        let cell = self.cells.iter().find(|(under, _)| *under == column);
        cell.map_or("", |(_, text)| text)
    }

    pub fn problem(&self, column: Column, cause: Cause) -> Problem {
        Problem::at(self.number, column.word(), cause)
    }

    /// A row that only adds up the others.
    fn is_total(&self) -> bool {
        self.cells.iter().all(|(_, text)| {
            matches!(&*name_key(text), "total" | "totals" | "total:" | "sum")
                || text.bytes().all(|byte| byte.is_ascii_digit())
        }) && self.cells.len() > 1
            && !self.cells[0].1.starts_with(char::is_numeric)
    }
}

impl Table {
    /// Stops at once on the row after `rows_max`, naming `limit`.
    pub fn read(
        text: &str,
        known: &[Column],
        (rows_max, limit): (usize, PastLimit),
        problems: &mut Problems,
    ) -> Result<Self, Problem> {
        if text.len() > IMPORT_BYTES_MAX {
            return Err(Cause::Limit(PastLimit::Bytes).into());
        }
        let (headings, mut records) = find_headings(text, known)?;
        let mut table = Self {
            columns: Vec::new(),
            rows: Vec::new(),
            notices: Vec::new(),
        };
        let places = table.place_columns(&headings, known, problems);
        while let Some(record) = records.next_record()? {
            if is_aside(&record, &headings) {
                table.notice(Notice::SkippedRow(record.number));
            } else if table.rows.len() == rows_max {
                return Err(Cause::Limit(limit).into());
            } else {
                table.add_row(record, &places, problems);
            }
        }
        if let Some(total) = table.rows.pop_if(|row| row.is_total()) {
            table.notice(Notice::SkippedRow(total.number));
        }
        if table.rows.is_empty() {
            problems.add(Cause::NoRows.into());
        }
        Ok(table)
    }

    fn notice(&mut self, notice: Notice) {
        if self.notices.len() < NOTICES_MAX && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn place_columns(
        &mut self,
        headings: &Record,
        known: &[Column],
        problems: &mut Problems,
    ) -> Vec<Place> {
        let mut places = vec![Place::Unheaded; headings.width];
        let present = columns_in(headings, known);
        for (place, heading) in &headings.cells {
            let column = Column::headed(heading, known);
            places[*place] = column.map_or(Place::Unknown, Place::Under);
            let mut refuse = |cause| problems.add(Problem::at(headings.number, heading, cause));
            match column {
                Some(column) if self.columns.contains(&column) => refuse(Cause::RepeatedColumn),
                Some(column) => self.columns.push(column),
                None => match misspelt(heading, known).filter(|meant| !present.contains(meant)) {
                    Some(meant) => refuse(Cause::MisspeltHeading(meant.word())),
                    None => self.notice(Notice::UnknownColumn(format!("“{}”", excerpt(heading)))),
                },
            }
        }
        places
    }

    fn add_row(&mut self, record: Record, places: &[Place], problems: &mut Problems) {
        let (number, mut cells) = (record.number, Vec::new());
        for (place, text) in record.cells {
            match places.get(place) {
                Some(Place::Under(column)) => match check_cell(&text, *column) {
                    Ok(()) => cells.push((*column, text)),
                    Err(cause) => problems.add(Problem::at(number, column.word(), cause)),
                },
                Some(Place::Unknown) => {}
                Some(Place::Unheaded) => self.notice(Notice::UnknownColumn(column_letters(place))),
                None => {
                    let cause = Cause::PastHeadings(excerpt(&text));
                    return problems.add(Problem::at_place(number, place, cause));
                }
            }
        }
        if !cells.is_empty() {
            self.rows.push(Row { number, cells });
        }
    }
}

#[derive(Clone, Copy)]
enum Place {
    Under(Column),
    Unknown,
    Unheaded,
}

fn check_cell(text: &str, column: Column) -> Result<(), Cause> {
    checked_note(text).map_err(Cause::Limit)?;
    let is_prose = matches!(column, Column::Notes | Column::Flavour | Column::Mechanics);
    if !is_prose && FORMULA_ERRORS.contains(&text) {
        return Err(Cause::FormulaError(text.to_owned()));
    }
    Ok(())
}

/// The row that names most columns, under whichever separator, and the rows after it.
fn find_headings<'a>(text: &'a str, known: &[Column]) -> Result<(Record, Records<'a>), Problem> {
    let mut best: Option<(usize, u8, Record)> = None;
    let mut cause = Cause::Empty;
    for separator in SEPARATORS {
        let mut records = Records::new(text, separator);
        for _ in 0..HEADINGS_WITHIN {
            let Ok(Some(record)) = records.next_record() else {
                break;
            };
            cause = Cause::NoHeadings;
            let columns = columns_in(&record, known);
            let most = best.as_ref().map_or(0, |(count, ..)| *count);
            if columns.contains(&Column::Name) && columns.len() > most {
                best = Some((columns.len(), separator, record));
            }
        }
    }
    let (count, separator, headings) = best.ok_or(cause)?;
    for (other, name) in [(ROSTER, "roster"), (CATALOGUE, "catalogue")] {
        if columns_in(&headings, other).len() > count + 1 {
            return Err(Problem::in_row(
                headings.number,
                Cause::OtherSpreadsheet(name),
            ));
        }
    }
    let mut records = Records::new(text, separator);
    while (records.next_record()?).is_some_and(|record| record.number < headings.number) {}
    Ok((headings, records))
}

fn columns_in(record: &Record, known: &[Column]) -> Vec<Column> {
    let headed = (record.cells.iter()).filter_map(|(_, text)| Column::headed(text, known));
    headed.collect()
}

/// A heading one slip away from a known one must not lose its whole column quietly.
fn misspelt(heading: &str, known: &[Column]) -> Option<Column> {
    let heading = name_key(&excerpt(heading));
    let is_near = |column: &Column| strsim::osa_distance(&heading, &name_key(column.word())) == 1;
    known
        .iter()
        .copied()
        .find(is_near)
        .filter(|_| heading.len() > 3)
}

/// A comment, a ruled line, or the headings again.
fn is_aside(record: &Record, headings: &Record) -> bool {
    let is_comment = matches!(&record.cells[..], [(0, text)] if text.starts_with("# "));
    let is_ruled = |text: &str| text.chars().all(|mark| "-=_*`".contains(mark));
    is_comment
        || record.cells.iter().all(|(_, text)| is_ruled(text))
        || record.cells == headings.cells
}
