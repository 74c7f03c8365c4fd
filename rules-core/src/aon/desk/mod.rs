//! The weekly desk: swaps, breaches, the roll and closing a week.

mod apply;
mod applying;
mod case;
mod cases;
mod closing;
mod conduct;
mod controls;
mod events;
mod facts;
mod family;
pub mod inbox;
mod judging;
mod merging;
mod proposals;
mod standing;
mod state;
mod summary;
mod twin_close;
mod twinning;
mod verdicts;
mod weeks;
pub mod words;

pub(crate) use applying::{Applied, Applying};
pub use case::REQUEST_WEEKS_KEPT;
pub(crate) use case::has_lapsed;
pub use conduct::Conduct;
pub use controls::*;
pub use events::{DeskEvent, DeskNoEffect};
pub use facts::{Admission, Asked, DeskFact, OpenWeek, Verdict};
pub use proposals::{NoteError, Proposal, Role};
pub use state::{Closing, Decision, Desk, Record, Waiting};
pub use summary::{SummaryRow, WeekSummary};
pub use weeks::RollCount;

pub use crate::aon::stored::{Case, Fate, Subject};
pub(crate) use state::Uncredited;
