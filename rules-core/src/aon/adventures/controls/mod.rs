//! The pure part of the screens for writing and running adventures.

mod loot;
mod outline;
mod steps;
mod unplanned;
mod writing;

pub use loot::{HandOut, Loot, Pile, Split, SplitTap, StaleLoot};
pub use outline::{CopyAdventure, OutlineRow, OutlineTap};
pub use steps::{NextStep, StepTap, Strip};
pub use unplanned::{MonsterPicks, Unplanned};
pub use writing::{EncounterTap, SaveAdventure, SetOdds};
