//! The skills that a swap entered at the desk can take, as keys to tap.

use crate::aon::campaign::Campaign;
use crate::aon::desk::{Proposal, Standing};
use crate::aon::skills::{Refusal, SkillSet};
use crate::aon::stored::{Skill, Swap};
use crate::aon::{CharacterId, SkillId};

/// A tap on it puts the skill into the swap, or takes it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    pub skill: SkillId,
    pub name: String,
    /// One word, so that no key changes height, and moves the rest, as the swap grows.
    pub caption: &'static str,
    pub is_picked: bool,
    pub is_open: bool,
}

impl Proposal {
    /// "Taking" or "Dropping", if it moves this skill.
    pub fn change_to(&self, id: &SkillId) -> Option<&'static str> {
        let dropping = self.swap.drop.contains(id).then_some("Dropping");
        dropping.or(self.swap.take.contains(id).then_some("Taking"))
    }
}

impl Standing {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Held => "Held",
            Self::Suspended => "Suspended",
            Self::Open => "Open",
            Self::Locked(_) => "Locked",
        }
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
        skills.sort_by_cached_key(|it| {
            self.standing(who, &Swap::default(), &it.id) != Standing::Open
        });
        let is_bar = |refusal: &Refusal| matches!(refusal, Refusal::Barred { .. });
        let pick = |skill: &Skill| {
            let standing = self.standing(who, &proposal.swap, &skill.id);
            let change = proposal.change_to(&skill.id);
            Pick {
                skill: skill.id.clone(),
                name: skill.name.clone(),
                caption: change.unwrap_or_else(|| match &standing {
                    Standing::Locked(why) if why.iter().any(is_bar) => "Barred",
                    standing => standing.word(),
                }),
                is_picked: change.is_some(),
                is_open: standing == Standing::Open,
            }
        };
        skills.into_iter().map(pick).collect()
    }
}
