//! Why the rules turn a fact down.

use crate::tabletop::input::BadInput;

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
    #[error("A formula's theater may shrink, but never grow.")]
    FormulaGrew,
}
