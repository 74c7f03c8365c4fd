//! Why a spreadsheet was refused, and what was passed over in one that was read.

use std::fmt;

use crate::limits::{NAME_LETTERS_MAX, PastLimit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub row: Option<usize>,
    /// Its heading, or its letter if it has none.
    pub column: Option<String>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Limit(PastLimit),
    #[error(
        "This file is not UTF-8 text. Save it as “CSV UTF-8”, or copy its cells and paste them."
    )]
    NotUtf8,
    #[error("The spreadsheet is empty.")]
    Empty,
    #[error(
        "No column is headed Name. Choose which holds it, or put headings in the first 30 rows."
    )]
    NoHeadings,
    #[error("There are headings, but no rows under them.")]
    NoRows,
    #[error("These are the headings of a {0}. Import it as one.")]
    OtherSpreadsheet(&'static str),
    #[error("Two columns have this heading. Keep one.")]
    RepeatedColumn,
    #[error("Two columns are read as {0}. Choose another use for one.")]
    AssignedTwice(&'static str),
    #[error("This heading is not known. Did you mean {0}?")]
    MisspeltHeading(&'static str),
    #[error("A quotation mark opens here and is not closed.")]
    UnclosedQuote,
    #[error("A row can have at most 16,384 cells.")]
    TooWide,
    #[error("“{0}” is past the last heading. A cell that holds a separator needs quotation marks.")]
    PastHeadings(String),
    #[error("The cell holds the spreadsheet's own error, {0}. Mend its formula.")]
    FormulaError(String),
    #[error("There is no {kind} called “{typed}”.{}", did_you_mean(.nearest))]
    Unknown {
        kind: &'static str,
        typed: String,
        nearest: Option<String>,
    },
    #[error("“{typed}” is not {expected}.")]
    Unreadable {
        typed: String,
        expected: &'static str,
    },
    #[error("Row {0} has the same one. Keep one row, or change one.")]
    Repeated(usize),
    #[error("The club has several characters of this name. Give the player, or rename one.")]
    SeveralOfThatName,
    #[error("A {0} has nothing in this column. Empty the cell, or change its kind.")]
    NotForKind(&'static str),
    #[error("This belongs to an ability. Say how often it can be used, under Ability.")]
    NoAbility,
    #[error(
        "A spreadsheet may have made “{0}” out of minutes and seconds. Write it as “30 s” or “5 min”."
    )]
    TimeOfDay(String),
    #[error("{0}")]
    Catalogue(String),
    #[error("Reading stopped here. Mend these first.")]
    TooMany,
}

/// Something that did not stop the import, but that its preview must show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("Column {0} is left out: its heading is not one of the template's.")]
    UnknownColumn(String),
    #[error("Column “{0}” is left out: another column is read as {1}.")]
    SecondColumn(String, &'static str),
    #[error("Column “{0}” is read as the player, since another column names the character.")]
    NameIsPlayer(String),
    #[error(
        "The numbers under “{0}” are left out: Aon has no point costs or prices. A skill fills one slot."
    )]
    PointCosts(String),
    #[error("Column “{0}” is left out: its cells are numbers, or yes and no.")]
    NotAsHeaded(String),
    #[error("Column “{0}” is left out: it does not look like what is held now.")]
    NotHeldNow(String),
    #[error("Row {0} is left out: it is the same as row {1}.")]
    SameRow(usize, usize),
    #[error("Row {0}, “{1}”, is taken as a section's heading.")]
    Section(usize, String),
    #[error("Row {0} is taken as the headings, and is not imported.")]
    TakenAsHeadings(usize),
    #[error("Row {earlier} is left out: row {later} is a later answer for {name}.")]
    AnsweredAgain {
        name: String,
        earlier: usize,
        later: usize,
    },
    #[error("“{written}” under Tree is read as {tree}. To rename a tree, change its own row.")]
    SameTree { written: String, tree: String },
    #[error("More rows or columns are left out than can be listed here.")]
    More,
    #[error("Row {0} is left out: it looks like a comment, a total or more headings.")]
    SkippedRow(usize),
    #[error(
        "Row {0} has more than its slots can hold. Every skill is entered, and backgrounds give way."
    )]
    OverSlots(usize),
    #[error("{0} has retired, and stays retired.")]
    Retired(String),
}

fn did_you_mean(nearest: &Option<String>) -> String {
    (nearest.as_ref()).map_or_else(String::new, |name| format!(" Did you mean {name}?"))
}

/// The start of a cell, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(NAME_LETTERS_MAX) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A to Z, then AA.
pub(super) fn column_letters(place: usize) -> String {
    let mut letters = (place / 26)
        .checked_sub(1)
        .map_or_else(String::new, column_letters);
    letters.push(char::from(b'A' + (place % 26) as u8));
    letters
}

impl Problem {
    pub(super) fn in_row(row: usize, cause: Cause) -> Self {
        Self {
            row: Some(row),
            ..cause.into()
        }
    }

    pub(super) fn at(row: usize, column: &str, cause: Cause) -> Self {
        Self {
            column: Some(excerpt(column)),
            ..Self::in_row(row, cause)
        }
    }

    pub(super) fn at_place(row: usize, place: usize, cause: Cause) -> Self {
        Self::at(row, &column_letters(place), cause)
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self {
            row: None,
            column: None,
            cause,
        }
    }
}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.row, &self.column) {
            (Some(row), Some(column)) => write!(out, "Row {row}, column {column}: ")?,
            (Some(row), None) => write!(out, "Row {row}: ")?,
            (None, _) => {}
        }
        self.cause.fmt(out)
    }
}

const PROBLEMS_MAX: usize = 50;

/// Collects problems, up to as many as anyone would read.
#[derive(Default)]
pub(super) struct Problems(Vec<Problem>);

impl Problems {
    pub fn is_full(&self) -> bool {
        self.0.len() > PROBLEMS_MAX
    }

    pub fn add(&mut self, problem: Problem) {
        if !self.is_full() {
            self.0.push(problem);
        }
    }

    /// The value if nothing was wrong, or else the problems in the order of their rows.
    pub fn or<T>(self, value: T) -> Result<T, Vec<Problem>> {
        if self.0.is_empty() {
            return Ok(value);
        }
        let mut problems = self.0;
        problems.sort_by_cached_key(|problem| problem.row);
        if let Some(last) = problems.get_mut(PROBLEMS_MAX) {
            *last = Cause::TooMany.into();
        }
        Err(problems)
    }
}
