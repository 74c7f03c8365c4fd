//! A swap being put together. It changes nothing until it is judged.

use std::sync::Arc;

use rules_core::aon::club::Character;
use rules_core::aon::desk::{Proposal, Standing};
use rules_core::aon::skills::SkillSet;
use rules_core::aon::{CharacterId, SkillId};
use yew::prelude::*;

use crate::store::{Aon, use_campaign};
use crate::widgets::{Draft, use_draft};

#[derive(Clone, PartialEq)]
pub struct SwapDraft {
    pub store: Aon,
    pub who: CharacterId,
    pub proposal: Draft<Proposal>,
    character: Arc<Character>,
}

impl yew::html::ImplicitClone for SwapDraft {}

/// `screen` keeps a swap tried out on the trees apart from one being entered at the desk.
#[hook]
pub fn use_swap_draft(screen: &str, who: CharacterId, start: Proposal) -> SwapDraft {
    let store = use_campaign();
    SwapDraft {
        proposal: use_draft(&format!("{screen}/{who}"), start),
        character: store.characters.get(&who).cloned().unwrap_or_default(),
        store,
        who,
    }
}

impl SwapDraft {
    pub fn skill_set(&self) -> &SkillSet {
        &self.character.skill_set
    }

    pub fn standing(&self, id: &SkillId) -> Standing {
        self.store.standing(self.who, &self.proposal.swap, id)
    }

    /// "Taking" or "Dropping", if the swap moves this skill.
    pub fn change_to(&self, id: &SkillId) -> Option<&'static str> {
        let swap = &self.proposal.swap;
        let dropping = swap.drop.contains(id).then_some("Dropping");
        dropping.or(swap.take.contains(id).then_some("Taking"))
    }

    pub fn toggle(&self, id: &SkillId) {
        // The verdict is about to appear where the toast is.
        self.store.toaster().dismiss();
        (self.proposal).update(|proposal| proposal.swap.toggle(id, self.skill_set()));
    }
}
