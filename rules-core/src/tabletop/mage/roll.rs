//! One d20 roll for successes, the damage that it does, and its odds.

use super::{Guard, Purpose, successes, tier};
use crate::counting::counted;
use crate::tabletop::dice::Dice;
use crate::tabletop::input::BadInput;
use crate::tabletop::odds::Odds;
use crate::tabletop::report::{Sum, Tone};

/// Everything about a roll that is known before the dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// All of the total but the die.
    pub base: Sum,
    pub purpose: Purpose,
    pub defenders: Vec<Defender>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Defender {
    pub name: String,
    pub guard: Guard,
    pub dodges: bool,
    /// The successes that buy a spell's reach to this target, after those listed before it.
    pub reached_at: i32,
}

pub(super) fn successes_in_words(successes: i32) -> String {
    counted(successes, "success", "successes")
}

pub(super) fn damage_outcome(damage: i32) -> (String, Tone) {
    match damage {
        0 => ("No damage".to_owned(), Tone::Bad),
        _ => (format!("{damage} damage"), Tone::Good),
    }
}

impl Attempt {
    pub(super) fn outcome(&self, successes: i32) -> (String, Tone) {
        match (self.purpose, successes) {
            (Purpose::Mundane, 1..) => (successes_in_words(successes), Tone::Good),
            _ => tier(successes),
        }
    }

    fn successes_by_face(&self) -> impl Iterator<Item = i32> {
        let base = self.base.total();
        (1..=20).map(move |die| successes(base + die))
    }

    /// The odds of each count of successes, or for a spell of each tier.
    pub fn odds(&self) -> Odds {
        let mut odds = Odds::default();
        for successes in self.successes_by_face() {
            let (label, tone) = self.outcome(successes);
            odds.add(&label, tone, 1.0);
        }
        odds
    }

    pub fn damage_odds(&self, defender: &Defender) -> Odds {
        let dodge_dice = if defender.dodges { 1..=20 } else { 0..=0 };
        let mut damages = Vec::new();
        for successes in self.successes_by_face() {
            let each = dodge_dice
                .clone()
                .map(|die| defender.damage(successes, die).total());
            damages.extend(each);
        }
        let least = damages.iter().copied().min().unwrap_or(0);
        let most = damages.iter().copied().max().unwrap_or(0);
        let mut odds = Odds::default();
        for damage in least..=most {
            let (label, tone) = damage_outcome(damage);
            let ways = damages.iter().filter(|&&dealt| dealt == damage).count();
            odds.add(&label, tone, ways as f64);
        }
        odds
    }
}

impl Defender {
    pub(super) fn roll_dodge(&self, dice: &mut Dice) -> Result<i32, BadInput> {
        if self.dodges {
            dice.one(20, &format!("Dodge by {}", self.name))
        } else {
            Ok(0)
        }
    }

    /// A dodge die of 0 is no dodge, and a 1 botches it (R7).
    pub(super) fn damage(&self, attack: i32, dodge_die: i32) -> Sum {
        let mut damage = Sum::new(&format!("Damage to {}", self.name));
        damage.show("Successes", attack);
        if attack < self.reached_at {
            damage.show(
                &format!("Out of reach, which takes {}", self.reached_at),
                -attack,
            );
            return damage;
        }
        damage.add("Defence", -self.guard.defence);
        let base = self.guard.dodge;
        match dodge_die {
            0 => {}
            1 => damage.show("Dodge, botched", 0),
            die => damage.show(
                &format!("Dodge, from {base} + {die}"),
                -successes(base + die),
            ),
        }
        damage.add("Armour", -self.guard.armour);
        damage.floor(0);
        damage
    }
}
