//! Spreadsheets in and out, as CSV files or pasted cells.
//!
//! Reading goes from text to `records`, to a `table` under its `headings`, to a roster or a
//! catalogue, to a `preview`. It changes nothing: it gives the facts that would be recorded, or
//! every problem found.

mod additions_in;
mod asides;
mod catalogue_in;
mod catalogue_items;
mod catalogue_out;
mod cells;
mod change;
mod choices;
mod columns;
mod dittos;
mod files;
mod form_answers;
mod groups;
mod headings;
mod history_out;
mod importing;
mod lists;
mod preview;
mod problem;
mod records;
mod roster_in;
mod roster_out;
mod row;
mod sample;
mod table;
mod values;
mod write;

pub use catalogue_in::{CatalogueImport, read_catalogue, read_catalogue_with};
pub use catalogue_out::{CATALOGUE_TEMPLATE, write_catalogue};
pub use change::Change;
pub use choices::ImportChoices;
pub use columns::{Column, Contents};
pub use files::{WORKBOOKS, check_decoded, is_a_workbook};
pub use headings::{Assigned, Heading, read_headings};
pub use history_out::{write_log, write_week};
pub use importing::Import;
pub use preview::{Difference, Preview, PreviewLine, preview};
pub use problem::{Cause, Notice, Problem};
pub use roster_in::{RosterImport, RosterRow, read_roster, read_roster_with};
pub use roster_out::{roster_template, write_roster};
