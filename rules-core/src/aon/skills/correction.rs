//! Setting a skill set by hand, unchecked: a character entered in mid-campaign, or a slip put right.

use serde::{Deserialize, Serialize};

use super::skill_set::push_new;
use super::{BEFORE_PLAY, Setting, SkillSet, TimeHeld};
use crate::aon::SkillId;

/// Only what changes, so that two referees' corrections both hold. A saved format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correction {
    /// Never held after all: their costs, bars and interactives go too.
    pub forget: Vec<SkillId>,
    /// Held once, but not now.
    pub release: Vec<SkillId>,
    /// Skills and backgrounds held now. They count as a week old, with their costs paid.
    pub hold: Vec<SkillId>,
    /// A skill that is only here was held once, so it has left its cost and its bars.
    pub earned: Vec<TimeHeld>,
}

impl Correction {
    /// Every skill that it names.
    pub fn skills(&self) -> impl Iterator<Item = &SkillId> {
        let earning = self.earned.iter().map(|time| &time.skill);
        (self.forget.iter().chain(&self.release).chain(&self.hold)).chain(earning)
    }
}

impl SkillSet {
    pub fn established(
        setting: Setting,
        skills: &[SkillId],
        backgrounds: &[SkillId],
        earned: &[TimeHeld],
    ) -> Self {
        let mut skill_set = Self::default();
        let undefined = backgrounds
            .iter()
            .filter(|id| setting.catalogue.skill(id).is_none());
        undefined.for_each(|id| push_new(&mut skill_set.backgrounds, id));
        let correction = Correction {
            hold: [backgrounds, skills].concat(),
            earned: earned.to_vec(),
            ..Correction::default()
        };
        skill_set.correct(setting, &correction);
        skill_set
    }

    pub fn correct(&mut self, setting: Setting, correction: &Correction) {
        let Correction {
            forget,
            release,
            hold,
            earned,
        } = correction;
        self.release(forget);
        self.release(release);
        self.ever_held.retain(|id, _| !forget.contains(id));
        self.ledger
            .retain(|payment| !forget.contains(&payment.skill));
        let past = earned.iter().map(|time| &time.skill);
        for id in past.filter(|id| !hold.contains(id)).chain(hold) {
            if !self.has_held(id) {
                self.ever_held.insert(id.clone(), 0);
                self.pay_for(setting, id, BEFORE_PLAY);
            }
        }
        for id in hold {
            if setting
                .catalogue
                .skill(id)
                .is_some_and(|skill| skill.background)
            {
                push_new(&mut self.backgrounds, id);
            } else if !self.holds(id) && !self.backgrounds.contains(id) {
                self.slot(id, BEFORE_PLAY);
            }
        }
        for time in earned {
            (self.ever_held).insert(time.skill.clone(), time.interactives);
        }
        self.make_room(setting.rules.slots);
    }
}
