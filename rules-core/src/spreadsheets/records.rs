//! Cutting text into numbered rows of cells.
//!
//! This takes cells one by one from `csv`'s parser. `csv::Reader` gives only whole rows, so it
//! cannot find a quotation mark that never closes, keep those in `"Mad" Jack`, pass over a space
//! before one, or stop in a row that is too wide.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use pulldown_cmark::{Event, Parser};

use super::problem::{Cause, Problem};
use super::write::unguarded;
use crate::limits::NOTE_LETTERS_MAX;
use crate::names::{takes_no_room, undirected};

/// As many as Excel has.
const COLUMNS_MAX: usize = 16_384;

/// A Markdown table has a ruled line under its headings, which are near the top.
const RULE_WITHIN: usize = 64;

/// A cell of a Markdown table, without its stars, ticks and links.
fn unmarked(cell: &str) -> String {
    if !cell.contains(['*', '_', '`', '[']) || cell.len() > 4 * NOTE_LETTERS_MAX {
        return cell.into();
    }
    // The letter keeps a cell such as "1. Leap" or "***" from being read as a list or a rule.
    let line = format!("a {cell}");
    let words = Parser::new(&line).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => Some(text.into_string()),
        Event::SoftBreak | Event::HardBreak => Some("\n".into()),
        _ => None,
    });
    String::from_iter(words)
        .split_once(' ')
        .map_or(cell, |it| it.1)
        .into()
}

/// A row with something in it.
pub(super) struct Record {
    /// As a spreadsheet would number it.
    pub number: usize,
    /// The cells that are not blank, with their places.
    pub cells: Vec<(usize, String)>,
    pub width: usize,
}

impl Record {
    /// Nothing for a blank one.
    pub fn cell(&self, place: usize) -> Option<&str> {
        let found = self.cells.binary_search_by_key(&place, |(place, _)| *place);
        Some(&self.cells[found.ok()?].1)
    }
}

pub(super) struct Records<'a> {
    reader: Reader,
    rest: &'a [u8],
    separator: u8,
    is_markdown: bool,
    number: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let is_rule = |line: &str| {
            line.contains("--") && line.contains('|') && line.chars().all(|it| "|-: ".contains(it))
        };
        Self {
            is_markdown: separator == b'|' && text.lines().take(RULE_WITHIN).any(is_rule),
            reader: ReaderBuilder::new().delimiter(separator).build(),
            rest: text.trim_start_matches('\u{feff}').as_bytes(),
            separator,
            number: 0,
        }
    }

    /// Those under the row with this number.
    pub fn below(text: &'a str, separator: u8, number: usize) -> Result<Self, Problem> {
        let mut records = Self::new(text, separator);
        while (records.next_record()?).is_some_and(|record| record.number < number) {}
        Ok(records)
    }

    pub fn next_record(&mut self) -> Result<Option<Record>, Problem> {
        loop {
            // The reader would pass over empty lines without counting them.
            while let [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] = self.rest {
                self.rest = rest;
                self.number += 1;
            }
            if self.rest.is_empty() {
                return Ok(None);
            }
            self.number += 1;
            let record = self.record()?;
            if !record.cells.is_empty() {
                return Ok(Some(record));
            }
        }
    }

    fn record(&mut self) -> Result<Record, Problem> {
        let (number, mut cells) = (self.number, Vec::new());
        for place in 0..COLUMNS_MAX {
            let unclosed = || Problem::at_place(number, place, Cause::UnclosedQuote);
            let (text, is_last) = self.cell().ok_or_else(unclosed)?;
            let text =
                unguarded(text.trim_matches(|it: char| it.is_whitespace() || takes_no_room(it)));
            let text = if self.is_markdown {
                unmarked(text)
            } else {
                text.into()
            };
            if !text.is_empty() {
                cells.push((place, undirected(text.replace("\r\n", "\n"))));
            }
            if is_last {
                let width = place + 1;
                return Ok(Record {
                    number,
                    cells,
                    width,
                });
            }
        }
        Err(Problem::in_row(number, Cause::TooWide))
    }

    /// The next cell and whether it ends its row, or nothing if its quotation mark never closes.
    fn cell(&mut self) -> Option<(String, bool)> {
        let spaces = self.rest.iter().take_while(|&&byte| byte == b' ').count();
        if self.rest.get(spaces) == Some(&b'"') {
            self.rest = &self.rest[spaces..];
        }
        let (start, mut text, mut room) = (self.rest, Vec::new(), [0; 128]);
        let is_last = loop {
            // A line break ends the last row, unless that row is still inside quotation marks.
            let at_end = self.rest.is_empty();
            let input = if at_end { b"\n" } else { self.rest };
            let (result, read, written) = self.reader.read_field(input, &mut room);
            self.rest = self.rest.get(read..).unwrap_or_default();
            text.extend_from_slice(&room[..written]);
            match result {
                ReadFieldResult::Field { record_end } => break record_end,
                _ if at_end => return None,
                _ => {}
            }
        };
        let raw = &start[..start.len() - self.rest.len()];
        if let (true, [.., b'\r'], [b'\n', rest @ ..]) = (is_last, raw, self.rest) {
            self.rest = rest;
        }
        let raw = (raw.strip_suffix(&[self.separator]).unwrap_or(raw)).trim_ascii_end();
        // Spreadsheets copy a cell such as `"Mad" Jack` as it stands, with no quoting of their own.
        let quotes = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'"').count();
        let is_well_quoted = raw.ends_with(b"\"") && quotes(raw) == 2 + 2 * quotes(&text);
        let is_bare = raw.starts_with(b"\"") && !is_well_quoted;
        if is_bare && raw.iter().any(|byte| matches!(byte, b'\r' | b'\n')) {
            return None;
        }
        let text = String::from_utf8_lossy(if is_bare { raw } else { &text });
        Some((text.into_owned(), is_last))
    }
}
