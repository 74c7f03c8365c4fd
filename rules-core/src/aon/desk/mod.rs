//! The weekly desk: swaps, breaches, the roll and closing a week.

mod apply;
mod conduct;
mod facts;
pub mod inbox;
mod judging;
mod proposals;
mod standing;
mod state;
mod summary;
mod weeks;
pub mod words;

pub use conduct::Conduct;
pub use facts::{Asked, DeskEvent, DeskFact, DeskNoEffect, OpenWeek, Verdict};
pub use proposals::{NoteError, Proposal, Role, SwapAction};
pub use standing::{Lock, Standing};
pub use state::{Closing, Decision, Desk, REQUEST_WEEKS_KEPT, Record, Waiting};
pub use summary::{SummaryRow, WeekSummary};
pub use weeks::RollCount;
