//! Which of the discounts that a spell claims are earned. The rest are left out of its DC.

use super::{Caster, Difficulty, Refusal, Sheet, Spell};
use crate::tabletop::roster::Id;

/// A spell without the instruments that it cannot use, and why each was left out.
pub(super) struct Earned {
    spell: Spell,
    withheld: Vec<&'static str>,
}

impl Earned {
    /// What the spell earns, whoever casts it.
    pub fn by_spell(spell: &Spell) -> Result<Self, Refusal> {
        spell.check_parts()?;
        let mut earned = Self {
            spell: spell.clone(),
            withheld: Vec::new(),
        };
        let with = &mut earned.spell.instruments;
        if with.sustaining_focus > 0 && spell.lasting_discord().is_none() {
            with.sustaining_focus = 0;
            earned
                .withheld
                .push("No sustaining Focus: an instant spell is not sustained.");
        }
        // Below P 0 the spell has no effect, so there is nothing more to lose.
        if with.resisted_to.is_some_and(|left| left < -1) {
            with.resisted_to = Some(-1);
            earned
                .withheld
                .push("Resisted earns nothing for P lost after the effect is gone.");
        }
        Ok(earned)
    }

    pub fn by_adept(spell: &Spell, listed: Option<Id>, adept: &Sheet) -> Result<Self, Refusal> {
        let mut earned = Self::by_spell(spell)?;
        let with = &mut earned.spell.instruments;
        if spell.is_formula() && !listed.is_some_and(|id| adept.formulas.contains(&id)) {
            with.formula = 0;
            earned
                .withheld
                .push("No Formula: it is not on the adept's sheet.");
            if spell.is_on_self() && with.resisted_to.take().is_some() {
                earned
                    .withheld
                    .push("No Resisted: only a Formula is resisted by the willing.");
            }
        }
        let pact = if adept.covenant_serves(spell) {
            adept.covenant
        } else {
            0
        };
        if with.covenant > pact {
            with.covenant = pact;
            earned
                .withheld
                .push("Covenant counts only as far as the adept's own serves it.");
        }
        Ok(earned)
    }

    pub fn difficulty(&self, caster: &Caster) -> Result<Difficulty, Refusal> {
        let mut difficulty = self.spell.difficulty(caster)?;
        difficulty
            .terms
            .extend(self.withheld.iter().map(|&why| why.to_owned()));
        Ok(difficulty)
    }
}
