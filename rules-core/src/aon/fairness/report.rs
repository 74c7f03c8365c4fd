//! Weighing every skill that can be taken.

use std::sync::Arc;

use super::Reach;
use super::beating::Bargain;
use super::duel::Arena;
use super::way::{Way, earliest};
use crate::aon::SkillId;
use crate::aon::campaign::Campaign;
use crate::aon::skills::SkillSet;
use crate::aon::stored::Skill;

/// In a smaller club, most skills are taken by nobody.
const CHARACTERS_TO_TELL: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Weighed {
    pub skill: Arc<Skill>,
    /// Of the living.
    pub holders: usize,
    pub reach: Reach,
    /// If not, a search met its limit, and there may be an earlier way.
    pub is_soonest: bool,
    /// Earlier skills whose lasting costs the earliest way pays.
    pub paid_on_the_way: Vec<SkillId>,
    /// The share of standard fights won without it and with it, by someone who has all that it needs.
    pub wins: Option<(u32, u32)>,
    /// Nobody has ever held it, though the club is large and old enough for that to tell.
    pub is_untaken: bool,
    pub beaten_by: Vec<SkillId>,
}

/// Tree by tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fairness(pub Vec<Weighed>);

/// Weighs one skill at a time, so that a page can stay responsive.
pub struct Surveyor {
    campaign: Campaign,
    arena: Arena,
    to_weigh: Vec<SkillId>,
    weighed: Vec<(Weighed, Option<Bargain>)>,
}

impl Surveyor {
    pub fn new(campaign: &Campaign) -> Self {
        let groups = campaign.catalogue.groups(&SkillSet::default());
        let skills = groups
            .iter()
            .flat_map(|it| &it.skills)
            .filter(|it| !it.background);
        Self {
            to_weigh: skills.map(|it| it.id.clone()).collect(),
            campaign: campaign.clone(),
            arena: Arena::of(campaign),
            weighed: Vec::new(),
        }
    }

    /// How many are weighed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.weighed.len(), self.to_weigh.len())
    }

    /// Tells whether there was one left.
    pub fn weigh_next(&mut self) -> bool {
        let campaign = &self.campaign;
        let next = self.to_weigh.get(self.weighed.len());
        let Some(skill) = next.and_then(|id| campaign.catalogue.skills.get(id)) else {
            return false;
        };
        let Way {
            reach,
            is_soonest,
            had,
        } = earliest(campaign.skill_setting(), skill);
        let is_other = |id: &SkillId| *id != skill.id;
        let wins = had.as_ref().map(|with| {
            let mut without = with.clone();
            without.slots.retain(|it| is_other(&it.skill));
            without.ledger.retain(|it| is_other(&it.skill));
            (self.arena.wins(&without), self.arena.wins(with))
        });
        let paid = had
            .iter()
            .flat_map(|it| &it.ledger)
            .map(|it| it.skill.clone());
        let (roll, mut everyone) = (campaign.roll(), campaign.characters.values());
        let mut weighed = Weighed {
            skill: skill.clone(),
            holders: roll
                .iter()
                .filter(|it| it.1.skill_set.holds(&skill.id))
                .count(),
            reach,
            is_soonest,
            paid_on_the_way: paid.filter(is_other).collect(),
            wins,
            is_untaken: roll.len() >= CHARACTERS_TO_TELL
                && reach < Reach::InWeek(campaign.week)
                && !everyone.any(|it| it.skill_set.has_held(&skill.id)),
            beaten_by: Vec::new(),
        };
        let bargain = had.map(|it| Bargain::of(&campaign.catalogue, skill, reach, it));
        for (other, theirs) in &mut self.weighed {
            match (&bargain, theirs) {
                (Some(ours), Some(theirs)) if other.is_soonest && ours.beats(theirs) => {
                    other.beaten_by.push(skill.id.clone());
                }
                (Some(ours), Some(theirs)) if is_soonest && theirs.beats(ours) => {
                    weighed.beaten_by.push(other.skill.id.clone());
                }
                _ => {}
            }
        }
        self.weighed.push((weighed, bargain));
        true
    }

    /// Weighs any that are left.
    pub fn finish(mut self) -> Fairness {
        while self.weigh_next() {}
        Fairness(self.weighed.into_iter().map(|it| it.0).collect())
    }
}
