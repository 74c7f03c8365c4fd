//! The table: its mages and settings, and what each event does to them.

use serde::{Deserialize, Serialize};

use super::roll::{damage_outcome, successes_in_words};
use super::{Attempt, Character, Defender, Event, Foe, Purpose, Refusal, Roll, Settings};
use super::{ROUNDS, TARGETS, successes};
use crate::counting::counted;
use crate::tabletop::dice::Dice;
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
    pub fn apply(&mut self, event: &Event, dice: &mut Dice) -> Result<Report, Refusal> {
        Ok(match event {
            Event::Settings(settings) => {
                self.settings = *settings;
                Report::new("Settings", "Saved")
            }
            Event::Save(who, sheet) => {
                let mut mage = self.mages.get(*who).cloned().unwrap_or_default();
                sheet.check(mage.experience, self.settings)?;
                mage.sheet = sheet.clone();
                self.mages.put(*who, mage);
                Report::new(&sheet.name, "Sheet saved")
            }
            Event::Remove(who) => Report::new(&self.mages.remove(*who)?, "Removed"),
            Event::Roll(who, roll) => self.roll(*who, roll, dice)?,
            Event::Act(who, act) => self.mages.get_mut(*who)?.act(act, dice, self.settings)?,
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

    pub fn attempt(&self, who: Id, roll: &Roll) -> Result<Attempt, Refusal> {
        let mage = self.mages.get(who)?;
        if mage.is_down() {
            return Err(Refusal::CannotAct);
        }
        let mut base = mage.sheet.base(&roll.base)?;
        if roll.purpose == Purpose::SpellAmongMages {
            base.show("Only mages present", 20);
        }
        TARGETS.count(roll.targets.len().max(1))?;
        let mut defenders = Vec::new();
        for (number, target) in (1..).zip(&roll.targets) {
            let (name, guard) = match target.foe {
                Foe::Character(id) if id == who => return Err(Refusal::OwnTarget),
                Foe::Character(id) => {
                    let sheet = &self.mages.get(id)?.sheet;
                    (sheet.name.clone(), sheet.guard)
                }
                Foe::Extra(guard) => (format!("target {number}"), guard.check()?),
            };
            defenders.push(Defender {
                name,
                guard,
                dodges: target.dodges,
            });
        }
        Ok(Attempt {
            base,
            purpose: roll.purpose,
            defenders,
        })
    }

    fn roll(&mut self, who: Id, roll: &Roll, dice: &mut Dice) -> Result<Report, Refusal> {
        let attempt = self.attempt(who, roll)?;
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
        // The same successes do the damage and buy the aspects (R6).
        if is_spell {
            mage.take_in_hand(successes, false);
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
        for (target, damage) in roll.targets.iter().zip(&damages) {
            if let Foe::Character(id) = target.foe {
                report.note(&self.mages.get_mut(id)?.change_health(-damage.total()));
            }
        }
        report.sums.push(total);
        report.sums.append(&mut damages);
        Ok(report)
    }
}
