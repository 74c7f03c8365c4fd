//! Rituals: a roll each round, of which only those that reach Vulgar count.

use serde::{Deserialize, Serialize};

use super::{MASTERY, ROUND_SECONDS, ROUNDS, Settings, VULGAR, highest_level, successes, tier};
use crate::phrases::counted;
use crate::tabletop::dice::{Dice, listed};
use crate::tabletop::input::{BadInput, Limit};
use crate::tabletop::odds::{Odds, sums};
use crate::tabletop::ruling::{Ruling, Sum, Tone};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ritual {
    /// Each round's base and die.
    rolls: Vec<(i32, i32)>,
}

fn counting(total: i32) -> i32 {
    Some(successes(total))
        .filter(|&all| all >= VULGAR)
        .unwrap_or(0)
}

/// Under five rounds would multiply the sum, so they count as five (R8).
fn divisor(rounds: i32, settings: Settings) -> i32 {
    rounds.max(if settings.short_rituals_as_written {
        1
    } else {
        5
    })
}

/// A ritual's tier, which names no vulgar level that a ritual cannot buy (R9).
fn standing(result: i32, settings: Settings) -> (String, Tone) {
    let (words, tone) = tier(result);
    if settings.rituals_reach_higher || highest_level(result) < 2 || result >= MASTERY {
        return (words, tone);
    }
    let least = result / 10 * 10;
    (
        format!("Vulgar, {least} to {}", (least + 9).min(MASTERY - 1)),
        tone,
    )
}

impl Ritual {
    pub fn rounds(&self) -> i32 {
        self.rolls.len() as i32
    }

    /// How many more rounds it can take.
    pub fn rounds_limit(&self) -> Limit {
        ROUNDS.up_to(ROUNDS.max - self.rounds())
    }

    pub fn sum(&self) -> Sum {
        let mut sum = Sum::new("Counting successes");
        for (round, (base, die)) in (1..).zip(&self.rolls) {
            sum.add(
                &format!("Round {round}, from {base} + {die}"),
                counting(base + die),
            );
        }
        sum
    }

    pub fn result(&self, settings: Settings) -> i32 {
        5 * self.sum().total() / divisor(self.rounds(), settings)
    }

    pub(super) fn roll(&mut self, base: i32, rounds: i32, dice: &mut Dice) -> Result<(), BadInput> {
        let faces = dice.many(self.rounds_limit().check(rounds)? as usize, 20, "Ritual")?;
        dice.finish()?;
        self.rolls.extend(faces.into_iter().map(|die| (base, die)));
        Ok(())
    }

    pub(super) fn ruling(&self, subject: &str, settings: Settings) -> Ruling {
        let (sum, rounds, result) = (self.sum(), self.rounds(), self.result(settings));
        let (verdict, tone) = standing(result, settings);
        let mut ruling = Ruling::new(subject, &verdict);
        ruling.tone = tone;
        ruling.note(&format!(
            "5 \u{d7} {} \u{f7} {} gives {result} successes, in {} ({} seconds).",
            sum.total(),
            divisor(rounds, settings),
            counted(rounds, "round", "rounds"),
            rounds * ROUND_SECONDS,
        ));
        let faces: Vec<i32> = self.rolls.iter().map(|(_, die)| *die).collect();
        ruling.note(&format!("Rolled {}.", listed(&faces)));
        ruling.sums.push(sum);
        ruling
    }

    /// The tier that it will stand at after `rounds` more.
    pub fn odds(&self, base: i32, rounds: i32, settings: Settings) -> Result<Odds, BadInput> {
        let divisor = divisor(self.rounds() + self.rounds_limit().check(rounds)?, settings);
        let faces: Vec<i32> = (1..=20).map(|die| counting(base + die)).collect();
        let so_far = self.sum().total();
        let mut odds = Odds::default();
        for (sum, ways) in sums(&faces, rounds) {
            let (label, tone) = standing(5 * (so_far + sum) / divisor, settings);
            odds.add(&label, tone, ways);
        }
        Ok(odds)
    }
}
