//! The pure part of each of the desk's screens.

mod asks;
mod breaches;
mod close_sheet;
mod picking;
mod roll;
mod verdicts;
mod weeks;

pub use asks::AskTap;
pub use breaches::{ConductAction, ConductTap};
pub use close_sheet::CloseSheet;
pub use picking::{Pick, Standings};
pub use roll::{RollHeading, RollRow, RollTap};
pub use verdicts::{NotePrompt, SwapAction, SwapTap, VerdictNote};
pub use weeks::{WeekOutcome, WeekTap};
