//! The clocks that a character can have.

use serde::{Deserialize, Serialize};

use crate::time::{Span, Timestamp};
use crate::vocabulary::vocabulary;

vocabulary! {
    /// A character's clocks, in the order in which they fire at one instant.
    pub enum Timer {
        Injury = "injury",
        DeathCount = "death-count",
        /// Whichever timed status ends first.
        Status = "status",
        Drop = "drop",
        Repel = "repel",
        Attract = "attract",
        NoWeapon = "no-weapon",
        NoAbilities = "no-abilities",
        Rest = "rest",
        Rite = "rite",
        RiteBreak = "rite-break",
    }
}

impl Timer {
    /// Whether it leads towards death.
    pub fn is_mortal(self) -> bool {
        matches!(self, Self::Injury | Self::DeathCount)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Clock {
    Off,
    Due(Timestamp),
    /// Not running, with this much left.
    Held(Span),
}
