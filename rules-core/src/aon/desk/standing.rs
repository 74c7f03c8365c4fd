//! Where each skill stands for one character.

use crate::aon::campaign::Campaign;
use crate::aon::skills::{Refusal, Standing, SwapRemedy};
use crate::aon::stored::Swap;
use crate::aon::{CharacterId, SkillId};

impl Campaign {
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

    pub fn standing(&self, who: CharacterId, draft: &Swap, id: &SkillId) -> Standing {
        match self.character(who).map(|them| &them.skill_set) {
            Some(held) if self.is_dead(who) => {
                held.standing_if_held(id).unwrap_or(Standing::Barred)
            }
            Some(held) => held.standing(self.skill_setting(), draft, id),
            None => Standing::Barred,
        }
    }

    /// Why it is not simply open, as an addition to `draft`.
    pub fn refusals_of(&self, who: CharacterId, draft: &Swap, id: &SkillId) -> Vec<Refusal> {
        match self.character(who).map(|them| &them.skill_set) {
            Some(held) if held.standing_if_held(id).is_some() => Vec::new(),
            Some(held) if !self.is_dead(who) => held.refusals_of(self.skill_setting(), draft, id),
            _ => vec![Refusal::Dead],
        }
    }
}
