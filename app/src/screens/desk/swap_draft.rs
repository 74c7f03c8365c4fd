//! A swap being put together. It changes nothing until it is judged.

use std::sync::Arc;

use rules_core::aon::club::Character;
use rules_core::aon::desk::{Proposal, Standings};
use rules_core::aon::skills::{SkillSet, Standing, words};
use rules_core::aon::{CharacterId, SkillId};
use yew::prelude::*;

use crate::store::{Aon, use_campaign};
use crate::widgets::aon::skill::standing_class;
use crate::widgets::{Draft, Shared, use_edit};

#[derive(Clone, PartialEq)]
pub struct SwapDraft {
    pub store: Aon,
    pub who: CharacterId,
    pub proposal: Draft<Proposal>,
    /// Puts a skill into the swap, or takes it out.
    pub ontoggle: Callback<SkillId>,
    pub standings: Shared<Standings>,
    character: Arc<Character>,
}

impl yew::html::ImplicitClone for SwapDraft {}

/// `screen` keeps a swap tried out on the trees apart from one being entered at the desk.
#[hook]
pub fn use_swap_draft(screen: &str, who: CharacterId, start: Proposal) -> SwapDraft {
    let store = use_campaign();
    let proposal = use_edit(&format!("{screen}/{who}"), start);
    let character = store.characters.get(&who).cloned().unwrap_or_default();
    let ontoggle = use_callback((who, character.clone()), {
        let (toaster, proposal) = (store.toaster().clone(), proposal.clone());
        move |id: SkillId, (_, them)| {
            // The verdict is about to appear where the toast is.
            toaster.dismiss();
            proposal.update(|proposal| proposal.swap.toggle(&id, &them.skill_set));
        }
    });
    // A clock can kill, and that changes no revision.
    let depend_on = (
        store.id(),
        store.revision(),
        store.is_dead(who),
        who,
        (*proposal).clone(),
    );
    let standings = use_memo(depend_on, |_| Standings::new(&store, who, &proposal));
    SwapDraft {
        standings: Shared::from(&standings),
        store,
        who,
        proposal,
        ontoggle,
        character,
    }
}

impl SwapDraft {
    pub fn skill_set(&self) -> &SkillSet {
        &self.character.skill_set
    }

    pub fn standing(&self, id: &SkillId) -> Standing {
        self.standings.standing_of(id)
    }

    /// A class and words for where they stand with it, or for what the swap would do with it.
    pub fn caption(&self, id: &SkillId) -> (&'static str, String) {
        match self.proposal.change_to(id) {
            Some(change) if self.proposal.swap.take.contains(id) => ("taking", change.into()),
            Some(change) => ("leaving", change.into()),
            None => {
                let standing = self.standing(id);
                (
                    standing_class(&standing),
                    words::standing(&self.store.catalogue, &standing),
                )
            }
        }
    }
}
