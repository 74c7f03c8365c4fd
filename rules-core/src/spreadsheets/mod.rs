//! Spreadsheets in and out, as CSV files or pasted cells.
//!
//! Reading goes from text to `records`, to a `table` with headings, to a roster or a catalogue. It
//! changes nothing: it gives the facts that would be recorded, or every problem found.

mod catalogue_in;
mod catalogue_out;
mod cells;
mod columns;
mod lists;
mod problem;
mod records;
mod reports;
mod roster;
mod table;
mod values;
mod write;

pub use catalogue_in::{CatalogueImport, read_catalogue};
pub use catalogue_out::{CATALOGUE_TEMPLATE, write_catalogue};
pub use cells::armour_text;
pub use problem::{Cause, Notice, Problem};
pub use records::text_of;
pub use reports::{write_log, write_week};
pub use roster::{RosterImport, RosterRow, read_roster, roster_template, write_roster};
use write::SpreadsheetWriter;

/// What importing a row would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    New,
    Changed,
    Same,
}
