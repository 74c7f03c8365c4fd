//! One casting: the pool of d6, its successes, and its odds.

use super::{Direction, Refusal, Targets, reach_of};
use crate::tabletop::dice::Dice;
use crate::tabletop::input::Limit;
use crate::tabletop::odds::{Odds, sums};
use crate::tabletop::ruling::{Sum, Tone};

/// More than any sheet gives.
pub(super) const SUCCESSES: Limit = Limit::new("Successes", 0, 99);

/// Everything about a casting that is known before the dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub magick: i32,
    pub rating: i32,
    pub effort: Sum,
    pub(super) targets: Option<Targets>,
}

impl Attempt {
    pub fn successes_limit(&self) -> Limit {
        SUCCESSES.up_to(self.magick)
    }

    /// Whether success would end a backlash (R6, R8).
    pub fn is_at_full_reach(&self) -> bool {
        self.effort.total() == reach_of(self.rating)
    }

    pub fn warning(&self) -> Option<&'static str> {
        let hopeless = self.effort.total() > self.magick;
        hopeless.then_some("Effort is above Magick, so this cannot succeed.")
    }

    pub fn target(&self) -> Result<(Direction, i32), Refusal> {
        let targets = self.targets.ok_or(Refusal::NoTargets)?;
        let number = targets.numbers.get(self.rating as usize - 1);
        Ok((targets.direction, *number.ok_or(Refusal::NoTargets)?))
    }

    /// The successes that each face gives: never more than one (R3).
    fn faces(&self) -> Result<[i32; 6], Refusal> {
        let (direction, target) = self.target()?;
        Ok([1, 2, 3, 4, 5, 6].map(|face| match direction {
            Direction::AtOrAbove => (face >= target).into(),
            Direction::AtOrBelow => (face <= target).into(),
        }))
    }

    pub(super) fn roll(&self, dice: &mut Dice) -> Result<Sum, Refusal> {
        let ((direction, target), worth) = (self.target()?, self.faces()?);
        let mut successes = Sum::new(&format!("Successes, {direction} {target}"));
        for face in dice.many(dice.pool(self.magick as usize), 6, "Magick")? {
            successes.show(&format!("Rolled {face}"), worth[face as usize - 1]);
        }
        Ok(successes)
    }

    /// `None` if the spell fails.
    pub fn potency(&self, successes: i32) -> Option<Sum> {
        let mut potency = Sum::new("Potency");
        potency.show("Successes", successes);
        potency.show("Effort", -self.effort.total());
        potency.show("For reaching it", 1);
        (potency.total() > 0).then_some(potency)
    }

    pub(super) fn outcome(&self, successes: i32) -> (String, Tone) {
        match self.potency(successes) {
            Some(potency) => (format!("Potency {}", potency.total()), Tone::Good),
            None => ("Fails".to_owned(), Tone::Bad),
        }
    }

    pub fn odds(&self) -> Result<Odds, Refusal> {
        let mut odds = Odds::default();
        for (successes, ways) in sums(&self.faces()?, self.magick) {
            let (label, tone) = self.outcome(successes);
            odds.add(&label, tone, ways);
        }
        Ok(odds)
    }
}
