//! Where each skill stands for one character.

use super::Campaign;
use crate::aon::skills::{Refusal, Sheet, Swap};
use crate::aon::{CharacterId, SkillId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Held,
    Suspended,
    /// It can be taken, though a slot may have to be freed.
    Open,
    Locked(Vec<Refusal>),
}

impl Sheet {
    pub fn standing_if_held(&self, id: &SkillId) -> Option<Standing> {
        if self.is_suspended(id) {
            return Some(Standing::Suspended);
        }
        (self.holds(id) || self.backgrounds.contains(id)).then_some(Standing::Held)
    }
}

impl Campaign {
    /// Open or locked as an addition to `draft`, so that a chain opens as it is chosen.
    pub fn standing(&self, who: CharacterId, draft: &Swap, id: &SkillId) -> Standing {
        if let Some(held) = (self.character(who)).and_then(|them| them.sheet.standing_if_held(id)) {
            return held;
        }
        let mut swap = draft.clone();
        swap.take.retain(|taken| taken != id);
        swap.take.insert(0, id.clone());
        let mut refusals = self.check_swap(who, &swap).refusals;
        refusals.retain(|refusal| match refusal {
            Refusal::Dead | Refusal::Cap { .. } => true,
            Refusal::Bars { skill, barred } => skill == id || barred == id,
            other => other.skills().first() == Some(id),
        });
        match refusals.is_empty() {
            true => Standing::Open,
            false => Standing::Locked(refusals),
        }
    }
}
