//! The clocks that a character can have.

use serde::{Deserialize, Serialize};

use crate::aon::stored::ClockName;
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

impl From<ClockName> for Timer {
    fn from(name: ClockName) -> Self {
        match name {
            ClockName::Injury => Self::Injury,
            ClockName::DeathCount => Self::DeathCount,
            ClockName::Status => Self::Status,
            ClockName::Drop => Self::Drop,
            ClockName::Repel => Self::Repel,
            ClockName::Attract => Self::Attract,
            ClockName::NoWeapon => Self::NoWeapon,
            ClockName::NoAbilities => Self::NoAbilities,
            ClockName::Rest => Self::Rest,
            ClockName::Rite => Self::Rite,
            ClockName::RiteBreak => Self::RiteBreak,
        }
    }
}

impl From<Timer> for ClockName {
    fn from(timer: Timer) -> Self {
        match timer {
            Timer::Injury => Self::Injury,
            Timer::DeathCount => Self::DeathCount,
            Timer::Status => Self::Status,
            Timer::Drop => Self::Drop,
            Timer::Repel => Self::Repel,
            Timer::Attract => Self::Attract,
            Timer::NoWeapon => Self::NoWeapon,
            Timer::NoAbilities => Self::NoAbilities,
            Timer::Rest => Self::Rest,
            Timer::Rite => Self::Rite,
            Timer::RiteBreak => Self::RiteBreak,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Clock {
    Off,
    Due(Timestamp),
    /// Not running, with this much left.
    Held(Span),
}
