//! Tempered Magic, revision of 26 March 2002: improvised spells on a musical metaphor.
//!
//! R-numbers in comments are the rulings on this system's page of the rule book.

mod adept;
mod caster;
mod casting;
mod difficulty;
mod event;
mod instruments;
mod parts;
mod spell;
mod table;
mod theater;

pub use adept::*;
pub use caster::*;
pub use casting::*;
pub use difficulty::*;
pub use event::*;
pub use instruments::*;
pub use parts::*;
pub use spell::*;
pub use table::*;
pub use theater::*;

use super::input::BadInput;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Input(#[from] BadInput),
    #[error("That spends {spent} skill points of {points}.")]
    Overspent { spent: i32, points: i32 },
    #[error("A spellbind has two or more effects, and any other spell has one.")]
    EffectCount,
    #[error("The effects of a spellbind must all differ in performance level.")]
    SamePerformance,
    #[error("Only Manipulation grants a new way to move.")]
    MovementNeedsManipulation,
    #[error("The table stops at 1 parsec and at 1,000 years.")]
    OffTheTable,
    #[error("A Formula is never Dramatic.")]
    DramaticFormula,
    #[error("An instant spell cannot be Maintained.")]
    MaintainedInstant,
    #[error("A charm cannot be Maintained.")]
    MaintainedCharm,
    #[error("An enchantment has no ongoing instruments: no Maintained, and no sustaining Focus.")]
    OngoingEnchantment,
    #[error("A spell on oneself cannot be {0}.")]
    OnSelf(&'static str),
    #[error("Only a Formula can be Resisted by a willing target, such as its caster.")]
    ResistedByWilling,
    #[error("This adept has no covenant that serves this spell.")]
    NoCovenant,
    #[error("That spell has no upkeep.")]
    NoUpkeep,
}
