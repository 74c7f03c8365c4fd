//! Rows that stand among a spreadsheet's own but are no character or item.

use super::records::Record;
use crate::names::name_key;

const TOTALS: [&str; 6] = [
    "grand total",
    "sub-total",
    "subtotal",
    "totals",
    "total",
    "sum",
];
/// How a line about the list itself begins.
const REMARKS: [&str; 9] = [
    "last updated",
    "last edited",
    "last modified",
    "updated ",
    "updated:",
    "as of ",
    "correct as ",
    "note:",
    "source:",
];
const COUNTED: [&str; 5] = ["players", "characters", "people", "skills", "rows"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aside {
    Certain,
    /// "Total" could be a name, so it is an aside only where no row follows it.
    IfLast,
}

/// A comment, a ruled line, the headings again, or a total.
pub(super) fn aside(record: &Record, headings: &Record) -> Option<Aside> {
    let is_comment = matches!(&record.cells[..], [(0, text)] if text.starts_with("# "))
        || matches!(&record.cells[..], [(_, text)] | [(0, text), _] if is_remark(text));
    let is_ruled = |text: &str| text.chars().all(|mark| "-=_*`: ".contains(mark));
    let is_certain = is_comment
        || record.cells.iter().all(|(_, text)| is_ruled(text))
        || record.cells == headings.cells;
    is_certain
        .then_some(Aside::Certain)
        .or_else(|| total(record))
}

fn is_remark(text: &str) -> bool {
    let text = name_key(text);
    REMARKS.iter().any(|start| text.starts_with(start))
}

/// A label such as "Total" or "Total: 2 players", and then only figures.
fn total(record: &Record) -> Option<Aside> {
    let ((_, label), others) = record.cells.split_first()?;
    if !others.iter().all(|(_, text)| is_figure(text)) {
        return None;
    }
    let label = name_key(label);
    let Some(rest) = TOTALS.iter().find_map(|word| label.strip_prefix(word)) else {
        let (number, what) = label.split_once(' ')?;
        return (number.parse::<u32>().is_ok() && COUNTED.contains(&what)).then_some(Aside::IfLast);
    };
    let rest = rest.trim_start();
    if rest.is_empty() {
        return Some(Aside::IfLast);
    }
    // "Total Recall" and "Summoner" are names.
    if rest.starts_with([':', '=']) || COUNTED.iter().any(|what| rest.starts_with(what)) {
        return Some(Aside::Certain);
    }
    is_figure(rest).then_some(Aside::IfLast)
}

/// `2`, `£10.50`, `(3 absent)` or a dash.
fn is_figure(text: &str) -> bool {
    let first = text.chars().find(|letter| letter.is_alphanumeric());
    first.is_none_or(|letter| letter.is_ascii_digit())
}
