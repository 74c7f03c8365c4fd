//! Mage the RPG, with its 8div3 successes, from the Rules page of the game's wiki.
//!
//! R-numbers in comments are the rulings on this system's page of the rule book.

mod aspects;
mod character;
mod event;
mod ritual;
mod roll;
mod settings;
mod sheet;
mod table;

pub use aspects::*;
pub use character::*;
pub use event::*;
pub use ritual::*;
pub use roll::*;
pub use settings::*;
pub use sheet::*;
pub use table::*;

use super::input::BadInput;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Input(#[from] BadInput),
    #[error("That spends {spent} points of {granted}.")]
    Overspent { spent: i32, granted: i32 },
    #[error("A second power, or an imbuement, is locked until the first power reaches 10.")]
    SecondPower,
    #[error("\u{201c}{0}\u{201d} must be tied to one {1} on the sheet.")]
    Untied(String, Kind),
    #[error("Only stats, skills and powers are raised with points alone.")]
    NotBought,
    #[error("{0} needs {1}.")]
    Prerequisite(&'static str, &'static str),
    #[error("Vulgar and coincidental levels cannot be mixed.")]
    MixedLevels,
    #[error("Short by {0}.")]
    Short(i32),
    #[error("Vulgar level 2 or more, and any imbuement, needs a single roll and not a ritual.")]
    NeedsSingleRoll,
    #[error("There are no successes to spend. Cast a spell first.")]
    NoBudget,
    #[error("No ritual is under way.")]
    NoRitual,
    #[error("A character who is down cannot act.")]
    CannotAct,
    #[error("A character cannot be their own target.")]
    OwnTarget,
    #[error("Only someone at health 0 or less can be incapacitated or killed.")]
    StillStanding,
}
