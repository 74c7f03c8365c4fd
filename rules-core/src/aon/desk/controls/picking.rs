//! The skills that a swap entered at the desk can take, as keys to tap.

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

impl Campaign {
    /// Each tree's name and keys. The trees that they are climbing come first.
    pub fn picks_by_tree(&self, who: CharacterId, proposal: &Proposal) -> Vec<(String, Vec<Pick>)> {
        let Some(held) = self.character(who).map(|them| &them.skill_set) else {
            return Vec::new();
        };
        let mut groups = self.catalogue.groups(held);
        groups.retain(|group| !group.is_backgrounds());
        groups.sort_by_cached_key(|group| !group.skills.iter().any(|skill| held.holds(&skill.id)));
        let mut room = SKILLS_JUDGED_MAX;
        groups.retain_mut(|group| {
            group.skills.truncate(room);
            room -= group.skills.len();
            !group.skills.is_empty()
        });
        (groups.into_iter())
            .map(|it| (it.name.into(), self.picks(who, held, proposal, it.skills)))
            .collect()
    }

    pub fn picks_matching(&self, who: CharacterId, proposal: &Proposal, query: &str) -> Vec<Pick> {
        let Some(held) = self.character(who).map(|them| &them.skill_set) else {
            return Vec::new();
        };
        self.picks(who, held, proposal, self.catalogue.search(held, query))
    }

    fn picks(
        &self,
        who: CharacterId,
        held: &SkillSet,
        proposal: &Proposal,
        mut skills: Vec<&Skill>,
    ) -> Vec<Pick> {
        skills.retain(|skill| !skill.background && !held.holds(&skill.id));
        // Ordered without the proposal, so that nothing moves as the swap grows.
        skills.sort_by_cached_key(|it| !self.refusals_of(who, &Swap::default(), &it.id).is_empty());
        let pick = |skill: &Skill| Pick {
            skill: skill.id.clone(),
            standing: self.standing(who, &proposal.swap, &skill.id),
            is_picked: proposal.change_to(&skill.id).is_some(),
        };
        skills.into_iter().map(pick).collect()
    }
}
