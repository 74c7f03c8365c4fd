//! The table: its mages and settings, and what each event does to them.

use serde::{Deserialize, Serialize};

use super::roll::{damage_outcome, successes_in_words};
use super::{Attempt, Character, Defender, Event, Foe, Purpose, Refusal, Roll, Settings};
use super::{Budget, ROUNDS, Sheet, Struck, TARGETS, successes};
use crate::counting::counted;
use crate::tabletop::dice::Dice;
use crate::tabletop::edit::Editable;
use crate::tabletop::input::BadInput;
use crate::tabletop::occasion::{Edition, Occasion};
use crate::tabletop::report::Report;
use crate::tabletop::roster::{Id, Listed, Roster};

const GAME_XP: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub settings: Settings,
    pub mages: Roster<Character>,
}

impl Table {
    /// A refused event changes nothing.
    pub fn apply(
        &mut self,
        event: &Event,
        dice: &mut Dice,
        on: Occasion,
    ) -> Result<Report, Refusal> {
        Ok(match event {
            Event::Settings(settings) => {
                self.settings = *settings;
                Report::new("Settings", "Saved")
            }
            Event::EditSettings(edit) => {
                self.settings.apply(edit);
                Report::new("Settings", "Saved")
            }
            Event::Save(who, sheet) => self.save(*who, sheet.clone(), on.edition)?,
            Event::Edit(who, edit) => {
                let sheet = self.mages.get(*who)?.sheet.edited(edit).trimmed();
                self.save(*who, sheet, on.edition)?
            }
            Event::Remove(who) => Report::new(&self.mages.remove(*who)?, "Removed"),
            Event::Roll(who, roll) => self.roll(*who, roll, dice, on)?,
            Event::Act(who, act) => self
                .mages
                .get_mut(*who)?
                .act(act, dice, self.settings, on)?,
            Event::Rounds(rounds) => {
                let verdict = counted(ROUNDS.check(*rounds)?, "round passes", "rounds pass");
                let mut report = Report::new("The table", &verdict);
                for (_, mage) in self.mages.iter_mut() {
                    mage.pass_rounds(*rounds, &mut report);
                }
                report
            }
            Event::EndGame(who) => {
                let mut report = Report::new("The table", "The game ends");
                for (_, mage) in self.mages.among(who) {
                    if mage.is_dead() && !on.edition.is_first() {
                        continue;
                    }
                    mage.experience += GAME_XP;
                    let (name, left) = (mage.name(), mage.points_left(self.settings).total());
                    report.note(&format!(
                        "{name} earns {GAME_XP} XP, and has {left} to spend."
                    ));
                }
                report
            }
        })
    }

    fn save(&mut self, who: Id, mut sheet: Sheet, edition: Edition) -> Result<Report, Refusal> {
        let mut mage = self.mages.get(who).cloned().unwrap_or_default();
        sheet.give_keys();
        sheet.check(mage.experience, self.settings)?;
        let report = Report::new(&sheet.name, "Sheet saved");
        mage.sheet = sheet;
        if !edition.is_first() {
            mage.recover(edition);
        }
        self.mages.put(who, mage);
        Ok(report)
    }

    /// How many rounds can pass at once before a waiting spell happens.
    pub fn rounds_to_next_spell(&self) -> Option<i32> {
        let waiting = self.mages.iter().flat_map(|(_, mage)| &mage.waiting);
        waiting
            .filter_map(|spell| spell.rounds)
            .min()
            .map(|rounds| rounds.min(ROUNDS.max))
    }

    pub fn attempt(&self, who: Id, roll: &Roll) -> Result<Attempt, Refusal> {
        self.attempt_under(Edition::CURRENT, who, roll)
    }

    fn attempt_under(&self, edition: Edition, who: Id, roll: &Roll) -> Result<Attempt, Refusal> {
        let mage = self.mages.get(who)?;
        if mage.is_down() {
            return Err(Refusal::CannotAct);
        }
        let mut base = mage.sheet.base(&roll.base)?;
        if roll.purpose == Purpose::SpellAmongMages {
            base.show("Only mages present", 20);
        }
        TARGETS.count(roll.targets.len().max(1))?;
        // The first edition let any roll strike any number of targets for nothing.
        let priced = !edition.is_first();
        if priced && roll.purpose == Purpose::Mundane && roll.targets.len() > 1 {
            return Err(Refusal::MundaneTargets);
        }
        let (mut defenders, mut named) = (Vec::new(), Vec::new());
        for (number, target) in (1..).zip(&roll.targets) {
            let (name, guard) = match target.foe {
                Foe::Character(id) if id == who => return Err(Refusal::OwnTarget),
                Foe::Character(id) => {
                    let sheet = &self.mages.get(id)?.sheet;
                    if priced && named.contains(&id) {
                        return Err(BadInput::Repeated(sheet.name.clone()).into());
                    }
                    named.push(id);
                    (sheet.name.clone(), sheet.guard)
                }
                Foe::Extra(guard) => (format!("target {number}"), guard.check()?),
            };
            let so_far = Struck {
                targets: number,
                in_one_area: roll.in_one_area,
            };
            let reach = so_far.cheapest_plan().filter(|_| priced);
            defenders.push(Defender {
                name,
                guard,
                dodges: target.dodges,
                reached_at: reach.map_or(0, |(_, cost)| cost),
            });
        }
        Ok(Attempt {
            base,
            purpose: roll.purpose,
            defenders,
        })
    }

    fn roll(
        &mut self,
        who: Id,
        roll: &Roll,
        dice: &mut Dice,
        on: Occasion,
    ) -> Result<Report, Refusal> {
        let attempt = self.attempt_under(on.edition, who, roll)?;
        let mut total = attempt.base.clone();
        total.show("d20", dice.one(20, "Roll")?);
        let successes = successes(total.total());
        let mut damages = Vec::new();
        for defender in &attempt.defenders {
            damages.push(defender.damage(successes, defender.roll_dodge(dice)?));
        }
        dice.finish()?;

        let mage = self.mages.get_mut(who)?;
        let is_spell = roll.purpose != Purpose::Mundane;
        let reached = attempt
            .defenders
            .iter()
            .filter(|target| target.reached_at <= successes);
        let struck = Struck {
            targets: if on.edition.is_first() {
                0
            } else {
                reached.count() as i32
            },
            in_one_area: roll.in_one_area,
        };
        // The same successes do the damage and buy the aspects (R6).
        if is_spell {
            mage.take_in_hand(Budget {
                successes,
                from_ritual: false,
                rolled_in: on.entry,
                struck,
            });
        }
        let (verdict, tone) = match damages.as_slice() {
            [only] => damage_outcome(only.total()),
            _ => attempt.outcome(successes),
        };
        let deed = match damages.len() {
            0 if is_spell => "casts",
            0 => "rolls",
            _ => "attacks",
        };
        let mut report = Report::new(&format!("{} {deed}", mage.name()), &verdict);
        report.tone = tone;
        let earned = successes_in_words(successes);
        report.note(&format!(
            "{} gives {earned}: one at 8, and one more for every 3.",
            total.total()
        ));
        if let Some((_, cost)) = struck.cheapest_plan() {
            report.note(&format!(
                "Reaching {} targets takes {cost} of them.",
                struck.targets
            ));
        }
        let missed = attempt
            .defenders
            .iter()
            .find(|target| target.reached_at > successes);
        if let Some(missed) = missed {
            let short = missed.reached_at - successes;
            report.note(&format!("Short by {short} to reach {}.", missed.name));
        }
        for (target, damage) in roll.targets.iter().zip(&damages) {
            if let Foe::Character(id) = target.foe {
                report.note(
                    &self
                        .mages
                        .get_mut(id)?
                        .change_health(-damage.total(), on.edition),
                );
            }
        }
        report.sums.push(total);
        report.sums.append(&mut damages);
        Ok(report)
    }
}
