//! The casting check: its margin, its flaws and its odds.

use super::{Difficulty, Length, Level, Time};
use crate::tabletop::dice::{Dice, listed};
use crate::tabletop::input::{BadInput, Limit};
use crate::tabletop::odds::Odds;
use crate::tabletop::ruling::{Ruling, Sum, Tone};
use crate::vocabulary::vocabulary;

pub const OUTSIDERS: Limit = Limit::new("Other singers", 0, 200);
pub const ADJUSTMENT: Limit = Limit::new("DC adjustment", -99, 99);

vocabulary! {
    pub enum Outcome {
        Fails = "Fails",
        OffKey = "Off-Key",
        Strained = "Strained",
        OutOfTune = "Out of Tune",
        Clashing = "Clashing",
        Strident = "Strident",
        Woeful = "Woeful",
        Clean = "Clean",
    }
}

impl Outcome {
    pub fn of(margin: i32, discord: i32) -> Self {
        match margin {
            ..0 => Self::Fails,
            _ if discord == 0 || margin > discord => Self::Clean,
            0 => Self::OffKey,
            1 => Self::Strained,
            2 => Self::OutOfTune,
            3 => Self::Clashing,
            4 => Self::Strident,
            _ => Self::Woeful,
        }
    }

    fn tone(self) -> Tone {
        match self {
            Self::Fails => Tone::Bad,
            Self::Clean => Tone::Good,
            Self::Strident | Self::Woeful => Tone::Dire,
            _ => Tone::Mixed,
        }
    }

    fn flaw_in_words(self, margin: i32, dice: &mut Dice) -> Result<Option<String>, BadInput> {
        Ok(Some(match self {
            Self::Fails | Self::Clean => return Ok(None),
            Self::OffKey => "It works, with a cosmetic error.".to_owned(),
            Self::Strained => "It works, but soon unravels.".to_owned(),
            Self::OutOfTune => "Wrong target or direction, or theater off by a row.".to_owned(),
            Self::Clashing => {
                let Some(faces) = dice.further(2, 6, "Clashing")? else {
                    return Ok(Some(
                        "A different effect: the lower of 2d6 gives its match.".into(),
                    ));
                };
                let (lower, faces) = lower_of(&faces);
                format!(
                    "A different effect: {} match (the lower of {faces}). \
                     Subtlety and agent may each shift a step.",
                    Level::of(4 * (lower - 1)).likeness(),
                )
            }
            Self::Strident => "It rebounds or reverses.".to_owned(),
            Self::Woeful => format!(
                "Wild magic on the caster: a sphere {} across, for {}.",
                Length::name_of_row(margin / 2 / 3),
                Time::name_of_row(margin / 2),
            ),
        }))
    }
}

fn lower_of(faces: &[i32]) -> (i32, String) {
    (faces.iter().copied().min().unwrap_or(1), listed(faces))
}

/// Everything about a casting that is known before the dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub difficulty: Difficulty,
    pub ranks: i32,
    /// The caster's ability, after a chorus's Discord and before Rapture's (R5).
    pub ability: Sum,
    pub rapture: bool,
}

impl Check {
    pub(super) fn roll(
        &self,
        subject: &str,
        dice: &mut Dice,
    ) -> Result<(Outcome, Ruling), BadInput> {
        let mut ability = self.ability.clone();
        if self.rapture {
            let (lower, faces) = lower_of(&dice.many(2, 6, "Rapture")?);
            ability.show(&format!("Rapture, the lower of {faces}"), -lower);
        }
        let mut margin = Sum::new("Margin");
        margin.show("d20", dice.one(20, "Casting")?);
        margin.show("Ranks", self.ranks);
        margin.show("DC", -self.difficulty.dc.total());
        let discord = (-ability.total()).max(0);
        let outcome = Outcome::of(margin.total(), discord);

        let mut ruling = Ruling::new(subject, outcome.word());
        ruling.tone = outcome.tone();
        ruling
            .notes
            .extend(outcome.flaw_in_words(margin.total(), dice)?);
        dice.finish()?;
        ruling.sums = vec![margin, self.difficulty.dc.clone()];
        if discord > 0 {
            ruling.note(&format!(
                "Discord {discord} flaws margins from 0 to {discord}."
            ));
            ruling.sums.push(ability);
        }
        Ok((outcome, ruling))
    }

    pub fn odds(&self) -> Odds {
        // The lower of 2d6 is n in 13 - 2n of the 36 ways.
        let raptures = if self.rapture { 1..=6 } else { 0..=0 };
        let mut ways = [0; 8];
        for rapture in raptures {
            let discord = (rapture - self.ability.total()).max(0);
            for die in 1..=20 {
                let outcome = Outcome::of(die + self.ranks - self.difficulty.dc.total(), discord);
                ways[outcome as usize] += if self.rapture { 13 - 2 * rapture } else { 1 };
            }
        }
        let mut odds = Odds::default();
        for (outcome, ways) in Outcome::ALL.iter().zip(ways) {
            odds.add(outcome.word(), outcome.tone(), ways.into());
        }
        odds
    }
}
