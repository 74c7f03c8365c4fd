//! The skills that a swap entered at the desk can take, as keys to tap.

use std::cell::RefCell;

use crate::aon::campaign::Campaign;
use crate::aon::desk::Proposal;
use crate::aon::skills::{SKILLS_JUDGED_MAX, SkillSet, Standing};
use crate::aon::stored::{Skill, Swap};
use crate::aon::{CharacterId, SkillId};

/// A tap on it puts the skill into the swap, or takes it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    pub skill: SkillId,
    pub standing: Standing,
    pub is_picked: bool,
}

impl Proposal {
    /// "Taking" or "Dropping", if it moves this skill.
    pub fn change_to(&self, id: &SkillId) -> Option<&'static str> {
        let dropping = self.swap.drop.contains(id).then_some("Dropping");
        dropping.or(self.swap.take.contains(id).then_some("Taking"))
    }
}

/// How each skill stands for one character and one swap. A standing can take a search, so each is
/// worked out when it is first wanted, and kept.
pub struct Standings {
    campaign: Campaign,
    who: CharacterId,
    proposal: Proposal,
    known: RefCell<Vec<(SkillId, Standing)>>,
}

impl Standings {
    pub fn new(campaign: &Campaign, who: CharacterId, proposal: &Proposal) -> Self {
        Self {
            campaign: campaign.clone(),
            who,
            proposal: proposal.clone(),
            known: RefCell::default(),
        }
    }

    pub fn standing_of(&self, id: &SkillId) -> Standing {
        let mut known = self.known.borrow_mut();
        let place = known
            .binary_search_by(|it| it.0.cmp(id))
            .unwrap_or_else(|place| {
                let standing = self.campaign.standing(self.who, &self.proposal.swap, id);
                known.insert(place, (id.clone(), standing));
                place
            });
        known[place].1.clone()
    }

    /// Each tree's name and keys. The trees that they are climbing come first.
    pub fn picks_by_tree(&self) -> Vec<(String, Vec<Pick>)> {
        let Some(held) = self
            .campaign
            .character(self.who)
            .map(|them| &them.skill_set)
        else {
            return Vec::new();
        };
        let mut groups = self.campaign.catalogue.groups(held);
        groups.retain(|group| !group.is_backgrounds());
        groups.sort_by_cached_key(|group| !group.skills.iter().any(|skill| held.holds(&skill.id)));
        let mut room = SKILLS_JUDGED_MAX;
        groups.retain_mut(|group| {
            group.skills.truncate(room);
            room -= group.skills.len();
            !group.skills.is_empty()
        });
        (groups.into_iter())
            .map(|it| (it.name.into(), self.picks(held, it.skills)))
            .collect()
    }

    pub fn picks_matching(&self, query: &str) -> Vec<Pick> {
        let Some(held) = self
            .campaign
            .character(self.who)
            .map(|them| &them.skill_set)
        else {
            return Vec::new();
        };
        self.picks(held, self.campaign.catalogue.search(held, query))
    }

    fn picks(&self, held: &SkillSet, mut skills: Vec<&Skill>) -> Vec<Pick> {
        skills.retain(|skill| !skill.background && !held.holds(&skill.id));
        // Ordered without the proposal, so that nothing moves as the swap grows.
        let refusals = |id| self.campaign.refusals_of(self.who, &Swap::default(), id);
        skills.sort_by_cached_key(|&it| !refusals(&it.id).is_empty());
        let pick = |skill: &Skill| Pick {
            skill: skill.id.clone(),
            standing: self.standing_of(&skill.id),
            is_picked: self.proposal.change_to(&skill.id).is_some(),
        };
        skills.into_iter().map(pick).collect()
    }
}
