//! Where each skill stands for one character.

use crate::aon::campaign::Campaign;
use crate::aon::skills::{Refusal, SkillSet, SwapRemedy};
use crate::aon::stored::Swap;
use crate::aon::{CharacterId, SkillId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Held,
    Suspended,
    /// It can be taken, though a slot may have to be freed.
    Open,
    Locked(Vec<Refusal>),
}

/// How far off a locked skill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Barred,
    /// No waiting and no swap will open it.
    ForGood,
    /// It needs at least this many more interactives.
    Wait(u32),
    Unmet,
}

impl SkillSet {
    pub fn standing_if_held(&self, id: &SkillId) -> Option<Standing> {
        if self.is_suspended(id) {
            return Some(Standing::Suspended);
        }
        (self.holds(id) || self.backgrounds.contains(id)).then_some(Standing::Held)
    }
}

impl Campaign {
    /// `refusals` are those of [`Standing::Locked`].
    pub fn lock(&self, who: CharacterId, id: &SkillId, refusals: &[Refusal]) -> Lock {
        if (refusals.iter()).any(|refusal| matches!(refusal, Refusal::Barred { .. })) {
            return Lock::Barred;
        }
        if self.is_out_of_reach(who, id) {
            return Lock::ForGood;
        }
        let waits = refusals.iter().filter_map(|it| match it.remedy() {
            SwapRemedy::Attend { interactives, .. } => Some(interactives),
            _ => None,
        });
        waits.max().map_or(Lock::Unmet, Lock::Wait)
    }

    /// What would put a refusal right, unless it takes a skill that they can never have.
    pub fn remedy(&self, who: CharacterId, refusal: &Refusal) -> SwapRemedy {
        let never = |id| self.is_out_of_reach(who, id);
        match &refusal.remedy() {
            SwapRemedy::Attend { holding, .. } if never(holding) => SwapRemedy::Nothing,
            SwapRemedy::TakeOneOf(ids) if ids.iter().all(never) => SwapRemedy::Nothing,
            remedy => remedy.clone(),
        }
    }

    fn is_out_of_reach(&self, who: CharacterId, id: &SkillId) -> bool {
        let skill_set = self.character(who).map(|them| &them.skill_set);
        self.is_dead(who) || skill_set.is_none_or(|it| it.is_out_of_reach(self.skill_setting(), id))
    }

    /// Open or locked as an addition to `draft`, so that a chain opens as it is chosen.
    pub fn standing(&self, who: CharacterId, draft: &Swap, id: &SkillId) -> Standing {
        if let Some(held) =
            (self.character(who)).and_then(|them| them.skill_set.standing_if_held(id))
        {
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
