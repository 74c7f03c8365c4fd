//! Each system's twenty worked cases, numbered as on its page of the rule book, then its other
//! rules; the odds against enumeration; corrections; and the saved format.

mod alcar;
mod corrections;
mod editions;
mod evening;
mod mage;
mod nova;
mod odds;
mod saved;
mod striking_out;
mod tempered;

use super::input::BadInput;
use super::report::Report;
use super::roster::Id;

const ANN: Id = Id(101);
const BEN: Id = Id(102);

/// The total of the report's sum whose title starts so.
fn total(report: &Report, title: &str) -> i32 {
    let sum = report.sums.iter().find(|sum| sum.title.starts_with(title));
    sum.unwrap_or_else(|| panic!("no {title} in {report:?}"))
        .total()
}

#[track_caller]
fn assert_notes(report: &Report, words: &str) {
    assert!(
        report.notes.iter().any(|note| note.contains(words)),
        "{report:?}"
    );
}

fn out_of_range<R: From<BadInput>>(field: super::input::Field) -> Option<R> {
    Some(BadInput::OutOfRange(field).into())
}
