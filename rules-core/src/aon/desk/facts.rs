//! What the journal stores about skills and weeks, and what those facts did.

use serde::{Deserialize, Serialize};

use crate::aon::skills::{Breach, Correction, Judgement, RecordedReason, Refusal, Swap};
use crate::aon::{CharacterId, RequestId, StrictureId};
use crate::journal::WeekTie;

/// A saved format: add to it, but change nothing in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeskFact {
    /// Waits at the desk, in place of any earlier ask by that character unless it `adds` to that.
    Ask(Box<Asked>),
    Withdraw(CharacterId),
    /// Always applies. Any `reasons` were waived.
    Accept(Box<Verdict>),
    Refuse(Box<Verdict>),
    Attendance {
        week: u32,
        who: Vec<CharacterId>,
        present: bool,
        /// They count as living, even if the record had them dead when the week first closed.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        living: bool,
    },
    /// A mark of attendance made on another phone overrules these lists.
    Close {
        week: u32,
        present: Vec<CharacterId>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        absent: Vec<CharacterId>,
        /// It applies before anything of the next week. Format 1's closes keep their times.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        before_next: bool,
    },
    Breach {
        who: CharacterId,
        stricture: StrictureId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        request: Option<RequestId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        week: Option<OpenWeek>,
    },
    Restore {
        who: CharacterId,
        stricture: StrictureId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        week: Option<OpenWeek>,
    },
    Correct {
        who: CharacterId,
        correction: Box<Correction>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        week: Option<OpenWeek>,
    },
    /// The answer to a request that no other fact carries, such as a new character.
    Answer {
        request: RequestId,
        accepted: bool,
        /// For the player to read.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        reason: String,
    },
}

/// The week that a breach, a restoring or a correction was entered for. Format 1 named none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenWeek {
    pub number: u32,
    /// The next week had already begun, so the entry belongs before this one's close.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reopened: bool,
}

impl OpenWeek {
    /// For an entry that applies from its own time on.
    pub fn as_usual(number: u32) -> Self {
        Self {
            number,
            reopened: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub who: CharacterId,
    pub week: u32,
    pub swap: Swap,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<RequestId>,
    /// It joins the ask that already waits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub adds: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub who: CharacterId,
    pub week: u32,
    pub swap: Swap,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<RequestId>,
    /// What was wrong with it when it was judged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<RecordedReason>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeskEvent {
    Swapped {
        who: CharacterId,
        judgement: Box<Judgement>,
    },
    /// An accepted swap applied in spite of reasons that nobody waived, as a merge can bring about.
    Flagged {
        who: CharacterId,
        refusals: Vec<Refusal>,
    },
    /// Holds only the skills newly suspended.
    Breached {
        who: CharacterId,
        breach: Breach,
    },
    /// Holds only the skills that are usable again.
    Mended {
        who: CharacterId,
        breach: Breach,
    },
    /// Marks of attendance, or deaths, made a close's counts differ from its lists.
    Recounted {
        present: usize,
        absent: usize,
    },
    NoEffect(DeskNoEffect),
}

/// Why a skill fact did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum DeskNoEffect {
    UnknownCharacter(CharacterId),
    AlreadyAccepted(CharacterId),
    AlreadyClosed(u32),
    NotBound(CharacterId, StrictureId),
    AlreadyBreached(CharacterId, StrictureId),
    NotBreached(CharacterId, StrictureId),
}

impl DeskFact {
    pub fn close(week: u32, present: Vec<CharacterId>, absent: Vec<CharacterId>) -> Self {
        Self::Close {
            week,
            present,
            absent,
            before_next: true,
        }
    }

    /// Whose skills it is a verdict on, or a change to.
    pub fn changes_history_of(&self) -> Option<CharacterId> {
        match self {
            Self::Accept(verdict) | Self::Refuse(verdict) => Some(verdict.who),
            Self::Breach { who, .. } | Self::Restore { who, .. } | Self::Correct { who, .. } => {
                Some(*who)
            }
            Self::Ask(_)
            | Self::Withdraw(_)
            | Self::Attendance { .. }
            | Self::Close { .. }
            | Self::Answer { .. } => None,
        }
    }

    pub(crate) fn week_tie(&self) -> Option<WeekTie> {
        match self {
            // An ask must not land after its verdict. One with an id is ignored if it does.
            Self::Ask(asked) if asked.request.is_none() => Some(WeekTie::Within(asked.week)),
            Self::Accept(verdict) | Self::Refuse(verdict) => Some(WeekTie::Within(verdict.week)),
            Self::Attendance { week, .. } => Some(WeekTie::Within(*week)),
            Self::Close {
                week, before_next, ..
            } => Some(match before_next {
                true => WeekTie::ClosesBeforeNext(*week),
                false => WeekTie::Closes(*week),
            }),
            Self::Breach { week, .. } | Self::Restore { week, .. } | Self::Correct { week, .. } => {
                week.map(|week| match week.reopened {
                    true => WeekTie::Within(week.number),
                    false => WeekTie::During(week.number),
                })
            }
            Self::Ask(_) | Self::Withdraw(_) | Self::Answer { .. } => None,
        }
    }

    pub fn concerns(&self, character: CharacterId) -> bool {
        match self {
            Self::Ask(asked) => asked.who == character,
            Self::Accept(verdict) | Self::Refuse(verdict) => verdict.who == character,
            Self::Withdraw(who)
            | Self::Correct { who, .. }
            | Self::Breach { who, .. }
            | Self::Restore { who, .. } => *who == character,
            Self::Attendance { who, .. } => who.contains(&character),
            Self::Close {
                present, absent, ..
            } => present.contains(&character) || absent.contains(&character),
            Self::Answer { .. } => false,
        }
    }
}

impl DeskEvent {
    /// The character that it is about.
    pub fn who(&self) -> Option<CharacterId> {
        use DeskNoEffect::*;
        match self {
            Self::Swapped { who, .. }
            | Self::Flagged { who, .. }
            | Self::Breached { who, .. }
            | Self::Mended { who, .. }
            | Self::NoEffect(
                UnknownCharacter(who)
                | AlreadyAccepted(who)
                | NotBound(who, _)
                | AlreadyBreached(who, _)
                | NotBreached(who, _),
            ) => Some(*who),
            Self::Recounted { .. } | Self::NoEffect(AlreadyClosed(_)) => None,
        }
    }
}
