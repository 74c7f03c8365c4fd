//! Why a swap is not legal.

use crate::aon::stored::{RecordedReason, RefusalKind};
use crate::aon::{Authority, SkillId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No member of one group would be usable. `suspended` are those that would be slotted.
    Needs {
        skill: SkillId,
        any_of: Vec<SkillId>,
        suspended: Vec<SkillId>,
    },
    /// `dependent` was taken this week, and the swap drops the last of a group that it needs.
    StillNeeded {
        dependent: SkillId,
        dropped: Vec<SkillId>,
    },
    DroppedThisWeek(SkillId),
    NoBackground {
        skill: SkillId,
        background: SkillId,
    },
    IsBackground(SkillId),
    Time {
        skill: SkillId,
        held: SkillId,
        needed: u32,
        earned: u32,
    },
    /// `skill` is newly taken; `other` may be too.
    Excludes {
        skill: SkillId,
        other: SkillId,
    },
    /// `by` was taken before this swap.
    Barred {
        skill: SkillId,
        by: SkillId,
    },
    /// `skill` is newly taken, and bars one that would be slotted beside it.
    Bars {
        skill: SkillId,
        barred: SkillId,
    },
    Slots {
        skills: usize,
        slots: usize,
    },
    Held(SkillId),
    NotHeld(SkillId),
    Cap {
        cap: u32,
        takings: u32,
    },
    Dead,
    Retired(SkillId),
    Unknown(SkillId),
}

/// What would put a refusal right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SwapRemedy {
    TakeOneOf(Vec<SkillId>),
    /// Have the breach mended that suspends one of these.
    Mend(Vec<SkillId>),
    KeepUntilNextWeek(Vec<SkillId>),
    WaitForNextWeek,
    Attend {
        holding: SkillId,
        interactives: u32,
    },
    GoWithout(SkillId),
    FreeSlots(usize),
    TakeFewer(u32),
    LeaveOut(SkillId),
    Nothing,
}

impl Refusal {
    pub fn kind(&self) -> RefusalKind {
        match self {
            Self::Needs { .. } => RefusalKind::Needs,
            Self::StillNeeded { .. } | Self::DroppedThisWeek(_) => RefusalKind::TooSoon,
            Self::NoBackground { .. } | Self::IsBackground(_) => RefusalKind::Background,
            Self::Time { .. } => RefusalKind::Time,
            Self::Excludes { .. } => RefusalKind::Excludes,
            Self::Barred { .. } | Self::Bars { .. } => RefusalKind::Barred,
            Self::Slots { .. } => RefusalKind::Slots,
            Self::Held(_) => RefusalKind::Held,
            Self::NotHeld(_) => RefusalKind::NotHeld,
            Self::Cap { .. } => RefusalKind::Cap,
            Self::Dead => RefusalKind::Dead,
            Self::Retired(_) => RefusalKind::Retired,
            Self::Unknown(_) => RefusalKind::Unknown,
        }
    }

    /// The skill that it is about, then the others involved.
    pub fn skills(&self) -> Vec<SkillId> {
        use std::slice::from_ref as one;
        let (skill, others): (&SkillId, &[SkillId]) = match self {
            Self::Needs { skill, any_of, .. } => (skill, any_of),
            Self::StillNeeded { dependent, dropped } => (dependent, dropped),
            Self::NoBackground { skill, background } => (skill, one(background)),
            Self::Time { skill, held, .. } => (skill, one(held)),
            Self::Excludes { skill, other } => (skill, one(other)),
            Self::Barred { skill, by } => (skill, one(by)),
            Self::Bars { skill, barred } => (barred, one(skill)),
            Self::DroppedThisWeek(skill)
            | Self::IsBackground(skill)
            | Self::Held(skill)
            | Self::NotHeld(skill)
            | Self::Retired(skill)
            | Self::Unknown(skill) => (skill, &[]),
            Self::Slots { .. } | Self::Cap { .. } | Self::Dead => return Vec::new(),
        };
        [one(skill), others].concat()
    }

    pub fn remedy(&self) -> SwapRemedy {
        match self.clone() {
            Self::Needs { suspended, .. } if !suspended.is_empty() => SwapRemedy::Mend(suspended),
            Self::Needs { any_of, .. } => SwapRemedy::TakeOneOf(any_of),
            Self::StillNeeded { dropped, .. } => SwapRemedy::KeepUntilNextWeek(dropped),
            Self::DroppedThisWeek(_) => SwapRemedy::WaitForNextWeek,
            Self::Time {
                held,
                needed,
                earned,
                ..
            } => SwapRemedy::Attend {
                holding: held,
                interactives: needed.saturating_sub(earned),
            },
            Self::Excludes { other, .. } | Self::Bars { barred: other, .. } => {
                SwapRemedy::GoWithout(other)
            }
            Self::Slots { skills, slots } => SwapRemedy::FreeSlots(skills.saturating_sub(slots)),
            Self::Cap { cap, takings } => SwapRemedy::TakeFewer(takings.saturating_sub(cap)),
            Self::IsBackground(skill)
            | Self::Held(skill)
            | Self::NotHeld(skill)
            | Self::Unknown(skill) => SwapRemedy::LeaveOut(skill),
            Self::NoBackground { .. } | Self::Barred { .. } | Self::Dead | Self::Retired(_) => {
                SwapRemedy::Nothing
            }
        }
    }

    pub fn authority(&self) -> Authority {
        match self {
            Self::Cap { .. } => Authority::HouseRule,
            Self::Needs { suspended, .. } if !suspended.is_empty() => Authority::ProjectRuling,
            Self::IsBackground(_) | Self::Bars { .. } | Self::Retired(_) | Self::Unknown(_) => {
                Authority::ProjectRuling
            }
            _ => Authority::Source,
        }
    }

    /// Its section of the rule book.
    pub fn section(&self) -> &'static str {
        match self {
            Self::Needs { .. } | Self::StillNeeded { .. } => "needs",
            Self::NoBackground { .. } | Self::IsBackground(_) => "backgrounds",
            Self::Time { .. } => "time-held",
            Self::Excludes { .. } | Self::Barred { .. } | Self::Bars { .. } => {
                "exclusions-and-bars"
            }
            Self::Slots { .. } => "slots",
            _ => "swaps",
        }
    }

    pub fn recorded(&self) -> RecordedReason {
        RecordedReason {
            kind: self.kind(),
            skills: self.skills(),
        }
    }
}
