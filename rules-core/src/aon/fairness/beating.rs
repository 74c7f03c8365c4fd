//! Whether one skill beats another in every way that their definitions say.

use std::sync::Arc;

use super::Reach;
use crate::aon::skills::{Catalogue, SkillSet};
use crate::aon::stored::{Ability, Grants, Skill, Uses};
use crate::aon::{SkillId, StrictureId};

/// A skill, with all that the earliest way to it asks of a newcomer.
pub(super) struct Bargain {
    skill: Arc<Skill>,
    reach: Reach,
    had: SkillSet,
    paid: Vec<SkillId>,
    strictures: Vec<StrictureId>,
    broken: Vec<StrictureId>,
    shut_out: Vec<SkillId>,
    leads_to: Vec<Arc<Skill>>,
}

impl Bargain {
    /// `had` is a newcomer who has just got it.
    pub fn of(catalogue: &Catalogue, skill: &Arc<Skill>, reach: Reach, had: SkillSet) -> Self {
        let (mut broken, mut shut_out, mut leads_to) = (Vec::new(), Vec::new(), Vec::new());
        for other in catalogue.skills.values() {
            let mut shut = other.bars.iter().chain(&other.excludes);
            if had.has_held(&other.id) {
                broken.extend_from_slice(&other.breaks);
                shut_out.extend(shut.cloned());
            } else if shut.any(|id| had.has_held(id)) {
                shut_out.push(other.id.clone());
            }
            if other.prerequisites().any(|id| *id == skill.id) {
                leads_to.push(other.clone());
            }
        }
        Self {
            skill: skill.clone(),
            reach,
            paid: had.ledger.iter().map(|it| it.skill.clone()).collect(),
            strictures: had.strictures(catalogue),
            had,
            broken,
            shut_out,
            leads_to,
        }
    }

    pub fn beats(&self, other: &Self) -> bool {
        // What grants nothing works by its text alone, and cannot be compared.
        other.skill.grants != Grants::default()
            // A skill adds to its prerequisite, and is no rival to it.
            && !other.had.has_held(&self.skill.id)
            && self.is_as_good_as(other)
            && !other.is_as_good_as(self)
    }

    fn is_as_good_as(&self, other: &Self) -> bool {
        self.reach <= other.reach
            && gives_as_much(&self.skill.grants, &other.skill.grants)
            && self.asks_no_more_than(other)
            && (other.leads_to.iter()).all(|next| self.serves_as(&other.skill.id, next))
    }

    fn asks_no_more_than(&self, other: &Self) -> bool {
        self.had.slots.len() <= other.had.slots.len()
            && includes(&other.had.backgrounds, &self.had.backgrounds)
            && includes(&other.paid, &self.paid)
            && includes(&other.strictures, &self.strictures)
            && includes(&other.broken, &self.broken)
            && includes(&other.shut_out, &self.shut_out)
    }

    /// Whether it meets each thing that `next` asks `other` for.
    fn serves_as(&self, other: &SkillId, next: &Skill) -> bool {
        let mut groups = next.needs.iter().filter(|it| it.contains(other));
        groups.all(|it| it.contains(&self.skill.id))
            && next.time.iter().all(|it| it.skill != *other)
    }
}

fn includes<T: PartialEq>(all: &[T], some: &[T]) -> bool {
    some.iter().all(|it| all.contains(it))
}

fn gives_as_much(one: &Grants, other: &Grants) -> bool {
    let has_ability = match (&one.ability, &other.ability) {
        (_, None) => true,
        (None, Some(_)) => false,
        (Some(one), Some(other)) => is_as_able(one, other),
    };
    has_ability
        && one.body >= other.body
        && one.armour >= other.armour
        && includes(&one.resists, &other.resists)
        && includes(&one.immune, &other.immune)
        && includes(&one.calls, &other.calls)
        && includes(&one.training, &other.training)
}

fn is_as_able(one: &Ability, other: &Ability) -> bool {
    let often = |uses| match uses {
        Uses::Week(count) => (0, count),
        Uses::Day(count) => (1, count),
        Uses::Encounter(count) => (2, count),
        Uses::AtWill => (3, u32::MAX),
    };
    let (ours, theirs) = (often(one.uses), often(other.uses));
    ours.0 >= theirs.0
        && ours.1 >= theirs.1
        && includes(&one.makes(), &other.makes())
        && (other.answers.is_empty()
            || one.reply == other.reply && includes(&one.answers, &other.answers))
        && one.gives == other.gives
        && (one.price.is_none() || one.price == other.price)
}
