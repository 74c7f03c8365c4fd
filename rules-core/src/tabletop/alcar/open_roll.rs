//! The latest roll, which takes effect at once but stays open to a reroll or added points.

use serde::{Deserialize, Serialize};

use super::{Attempt, Character, FightingFoe, Health, Magic, Throw, Verdict};
use crate::journal::EntryId;
use crate::tabletop::roster::Id;
use crate::tabletop::ruling::Ruling;
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenRoll {
    pub rolled_in: EntryId,
    pub who: Id,
    pub attempt: Attempt,
    pub throw: Throw,
    pub pool_cost: i32,
    pub(super) at: Timestamp,
    /// The roller and their target before the roll. A change settles it afresh from these.
    pub(super) roller: Character,
    pub(super) target: Option<Struck>,
}

/// A target whose health is tracked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Struck {
    Character(Id, Box<Character>),
    Foe(FightingFoe),
}

impl OpenRoll {
    pub fn is_botch(&self) -> bool {
        self.attempt.verdict(self.throw) == Verdict::Botch
    }

    /// The fewest points that would make it a success; 0 if it is one.
    pub fn points_short(&self) -> i32 {
        let short = self.attempt.needs() - self.attempt.total(self.throw).total();
        short.max(self.is_botch().into())
    }

    pub fn cost_of_adding(&self, points: i32) -> i32 {
        if self.is_botch() { 2 * points } else { points }
    }

    pub(super) fn can_erase(&self) -> bool {
        let skill = self.attempt.skill.as_ref();
        let logged = skill.is_some_and(|skill| self.roller.botches_of(skill.key).next().is_some());
        self.throw.die == 10 && !self.throw.erased_botch && logged
    }

    pub(super) fn settle_botch_log(&self, roller: &mut Character, ruling: &mut Ruling) {
        let Some(skill) = &self.attempt.skill else {
            return;
        };
        let oldest = roller.botches.iter().position(|(key, _)| *key == skill.key);
        match oldest.filter(|_| self.throw.erased_botch) {
            Some(index) => drop(roller.botches.remove(index)),
            None if self.is_botch() => roller.botches.push((skill.key, self.at)),
            None => return,
        }
        let logged = roller.botches_of(skill.key).count();
        ruling.note(&format!("Botches logged for {}: {logged}.", skill.name));
    }

    pub(super) fn settle_magic(&self, roller: &mut Character, ruling: &mut Ruling) {
        match self.attempt.magic() {
            Magic::Psychic if self.is_botch() => {
                if self.attempt.against_mage {
                    roller.scars += 1;
                    ruling.note("A psychic botch against a mage costs 1 mental health for good.");
                } else {
                    roller.change_health(Health::Mental, -1);
                    ruling.note("A psychic botch costs 1 mental health.");
                }
                ruling.note(&roller.health_in_words(Health::Mental));
            }
            Magic::Mage => ruling.note("The referee judges any debt."),
            Magic::Faith => {
                roller.invocations = roller.invocations.saturating_add(1);
                ruling.note(&format!("Invocations so far: {}.", roller.invocations));
            }
            Magic::Psychic | Magic::None => {}
        }
    }

    pub(super) fn ruling(&self) -> Ruling {
        let attempt = &self.attempt;
        let skill = attempt
            .skill
            .as_ref()
            .map_or("untrained", |skill| &skill.name);
        let bar = if attempt.blow.is_some() {
            "defence"
        } else {
            "difficulty"
        };
        let name = &self.roller.sheet.name;
        let subject = format!("{name}: {skill} against {bar} {}", attempt.against);
        let (verdict, tone) = attempt.outcome(self.throw);
        let mut ruling = Ruling::new(&subject, &verdict);
        ruling.tone = tone;
        ruling.sums.push(attempt.total(self.throw));
        ruling.sums.extend(attempt.damage(self.throw));
        let (needs, line) = (attempt.needs(), attempt.botch_line());
        ruling.note(&format!("Needed {needs}; the botch line is {line}."));
        ruling
    }
}
