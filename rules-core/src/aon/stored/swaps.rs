//! Changes to a character's skills, and what was wrong with them.

use serde::{Deserialize, Serialize};

use super::TimeHeld;
use crate::aon::SkillId;
use crate::vocabulary::vocabulary;

/// What a player asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Swap {
    pub take: Vec<SkillId>,
    /// Skills and backgrounds.
    pub drop: Vec<SkillId>,
}

/// A refusal as a verdict keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedReason {
    pub kind: RefusalKind,
    /// The skill that it is about, then the others involved.
    #[serde(default)]
    pub skills: Vec<SkillId>,
}

vocabulary! {
    pub enum RefusalKind {
        Needs = "needs",
        TooSoon = "too-soon",
        Background = "background",
        Time = "time",
        Excludes = "excludes",
        Barred = "barred",
        Slots = "slots",
        Held = "held",
        NotHeld = "not-held",
        Cap = "cap",
        Dead = "dead",
        Retired = "retired",
        Unknown = "unknown",
    }
}

/// Only what changes, so that two referees' corrections both hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillCorrection {
    /// Never held after all: their costs, bars and interactives go too.
    pub forget: Vec<SkillId>,
    /// Held once, but not now.
    pub release: Vec<SkillId>,
    /// Skills and backgrounds held now. They count as a week old, with their costs paid.
    pub hold: Vec<SkillId>,
    /// A skill that is only here was held once, so it has left its cost and its bars.
    pub earned: Vec<TimeHeld>,
}
