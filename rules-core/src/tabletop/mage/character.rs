//! A mage in play: health, experience, and the spells, items and rituals that they work.

use serde::{Deserialize, Serialize};

use super::{Act, Budget, Fate, Kind, Plan, Refusal, Ritual, Settings, Sheet, Timing, Trait};
use super::{CHANGE, IMBUING_LEVEL, INSTANT, ROUND_SECONDS, VULGAR, Working};
use crate::counting::counted;
use crate::tabletop::dice::{Dice, listed};
use crate::tabletop::input::{BadInput, check_name};
use crate::tabletop::report::{Report, Sum, Tone, capital};
use crate::tabletop::roster::Listed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub sheet: Sheet,
    pub experience: i32,
    health_lost: i32,
    pub fate: Option<Fate>,
    pub budget: Option<Budget>,
    /// Each spell with the rounds left to wait, or `None` if it waits on chance (R5).
    pub waiting: Vec<(String, Option<i32>)>,
    pub ritual: Option<Ritual>,
}

impl Listed for Character {
    const NOUN: &'static str = "mage";

    fn name(&self) -> &str {
        &self.sheet.name
    }
}

impl Character {
    pub fn health(&self) -> i32 {
        self.sheet.health.saturating_sub(self.health_lost)
    }

    pub fn is_down(&self) -> bool {
        self.health() <= 0 || self.fate == Some(Fate::Killed)
    }

    pub fn points_left(&self, settings: Settings) -> Sum {
        let mut left = Sum::new("Points left");
        left.show("Starting points", self.sheet.starting_points);
        left.add("Experience", self.experience);
        left.show("Spent", -self.sheet.spent(settings).total());
        left
    }

    /// Gives the new state in words.
    pub(super) fn change_health(&mut self, by: i32) -> String {
        self.health_lost = self.health_lost.saturating_sub(by).max(0);
        if self.health() > 0 {
            self.fate = None;
        }
        let undecided = self.is_down() && self.fate.is_none();
        let ask = if undecided {
            " The attacker chooses: incapacitate or kill."
        } else {
            ""
        };
        format!(
            "{}: health {} of {}.{ask}",
            self.name(),
            self.health(),
            self.sheet.health
        )
    }

    pub(super) fn act(
        &mut self,
        act: &Act,
        dice: &mut Dice,
        settings: Settings,
    ) -> Result<Report, Refusal> {
        let mut report = Report::new(self.name(), "");
        report.verdict = match act {
            Act::Work(working) => return self.work(working, dice, settings),
            Act::Ritual(..) if self.is_down() => return Err(Refusal::CannotAct),
            Act::Ritual(base, rounds) => {
                let mut ritual = self.ritual.clone().unwrap_or_default();
                ritual.roll(self.sheet.base(base)?.total(), *rounds, dice)?;
                let subject = format!("{}: ritual so far", self.name());
                return Ok(self.ritual.insert(ritual).report(&subject, settings));
            }
            Act::FinishRitual => {
                let ritual = self.ritual.take().ok_or(Refusal::NoRitual)?;
                self.take_in_hand(ritual.result(settings), true);
                return Ok(ritual.report(&format!("{}: ritual", self.name()), settings));
            }
            Act::Raise(Kind::Imbuement | Kind::Equipment | Kind::Item, _) => {
                return Err(Refusal::NotBought);
            }
            Act::Raise(kind, name) => self.raise(*kind, name, "", settings, &mut report)?,
            Act::Health(by) => {
                report.note(&self.change_health(CHANGE.check(*by)?));
                format!("Health {by:+}")
            }
            Act::Fate(_) if self.health() > 0 => return Err(Refusal::StillStanding),
            Act::Fate(fate) => capital(self.fate.insert(*fate).word()),
            Act::Release(name) => {
                let place = self.waiting.iter().position(|(spell, _)| spell == name);
                self.waiting.remove(place.ok_or(BadInput::Gone("spell"))?);
                format!("{name} waits no longer")
            }
        };
        Ok(report)
    }

    pub(super) fn take_in_hand(&mut self, successes: i32, from_ritual: bool) {
        self.budget = (successes > 0).then_some(Budget {
            successes,
            from_ritual,
        });
    }

    fn gain(&mut self, gained: Trait, settings: Settings) -> Result<(), Refusal> {
        let mut sheet = self.sheet.clone();
        sheet.put(gained);
        sheet.check(self.experience, settings)?;
        self.sheet = sheet;
        Ok(())
    }

    fn raise(
        &mut self,
        kind: Kind,
        name: &str,
        tied_to: &str,
        settings: Settings,
        report: &mut Report,
    ) -> Result<String, Refusal> {
        let level = self.sheet.find(name).map_or(0, |known| known.level) + 1;
        let mut left = Sum::new("Points left");
        left.show("Before", self.points_left(settings).total());
        left.show(
            "Price",
            kind.price(level - 1, settings) - kind.price(level, settings),
        );
        self.gain(Trait::new(kind, name, level, tied_to), settings)?;
        report.sums.push(left);
        Ok(format!("{name} rises to {level}"))
    }

    fn work(
        &mut self,
        working: &Working,
        dice: &mut Dice,
        settings: Settings,
    ) -> Result<Report, Refusal> {
        let budget = self.budget.ok_or(Refusal::NoBudget)?;
        let subject = format!("{}, with {} in hand", self.name(), budget.successes);
        let mut report = Report::new(&subject, "");
        report.tone = Tone::Good;
        report.verdict = match working {
            Working::Spell(name, plan) => {
                check_name("A name", name)?;
                let cost = plan.cost()?;
                budget.afford(cost.total(), plan.extra_vulgar > 0, settings)?;
                report.sums.push(cost);
                report.note(&plan.reach_in_words());
                self.time_spell(name, plan, dice, &mut report)?
            }
            Working::Item(name, skill) => {
                let rating = budget.successes.min(10);
                self.gain(Trait::new(Kind::Item, name, rating, skill), settings)?;
                report.note(match budget.successes {
                    ..INSTANT => "It takes time to start working, and its help looks like luck.",
                    INSTANT..VULGAR => "It works at once, and its help looks like luck.",
                    _ => "It works at once, and its help looks like skill.",
                });
                format!("{name} is made, at rating {rating}")
            }
            Working::Imbuement(name, stat, level) => {
                budget.afford(10 + 10 * IMBUING_LEVEL.check(*level)?, true, settings)?;
                self.raise(Kind::Imbuement, name, stat, settings, &mut report)?
            }
        };
        self.budget = None;
        Ok(report)
    }

    fn time_spell(
        &mut self,
        name: &str,
        plan: &Plan,
        dice: &mut Dice,
        report: &mut Report,
    ) -> Result<String, BadInput> {
        let mut faces = Vec::new();
        while plan.timing == Timing::Coincidence && faces.last() != Some(&20) {
            faces.push(dice.one(20, "Delay")?);
        }
        dice.finish()?;
        let rounds = faces.len() as i32;
        Ok(match plan.timing {
            Timing::Instant => format!("{name} happens now"),
            Timing::Success => {
                self.waiting.push((name.to_owned(), None));
                format!("{name} happens when chance allows")
            }
            Timing::Coincidence => {
                self.waiting.push((name.to_owned(), Some(rounds)));
                let seconds = rounds * ROUND_SECONDS;
                report.note(&format!("Rolled {}: {seconds} seconds.", listed(&faces)));
                format!("{name} happens in {}", counted(rounds, "round", "rounds"))
            }
        })
    }

    /// Notes each waiting spell whose time comes.
    pub(super) fn pass_rounds(&mut self, rounds: i32, report: &mut Report) {
        self.waiting.retain_mut(|(spell, wait)| {
            let Some(left) = wait else { return true };
            *left -= rounds;
            if *left <= 0 {
                report.note(&format!("{}: {spell} happens.", self.sheet.name));
            }
            *left > 0
        });
    }
}
