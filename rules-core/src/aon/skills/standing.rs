//! Where a character stands with a skill.

use super::{Refusal, Route, Setting, SkillSet, SwapRemedy};
use crate::aon::SkillId;
use crate::aon::stored::Swap;

/// A route is planned for every skill shown, so each gets little time.
const STEP_LIMIT: u32 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Held,
    Suspended,
    /// It can be taken, though a slot may have to be freed.
    Open,
    /// The same, if this is part of the swap too: its prerequisites, and dropping its rivals.
    OpenWith(Swap),
    /// At the earliest, if they attend every week.
    InWeeks(u32),
    /// No waiting and no swap will open it.
    Barred,
}

impl SkillSet {
    pub fn standing_if_held(&self, id: &SkillId) -> Option<Standing> {
        if self.is_suspended(id) {
            return Some(Standing::Suspended);
        }
        (self.holds(id) || self.backgrounds.contains(id)).then_some(Standing::Held)
    }

    /// As an addition to `draft`, so that a chain opens as it is chosen.
    pub fn standing(&self, setting: Setting, draft: &Swap, id: &SkillId) -> Standing {
        if let Some(held) = self.standing_if_held(id) {
            return held;
        }
        let refusals = self.refusals_of(setting, draft, id);
        if refusals.is_empty() {
            return Standing::Open;
        }
        let rest = draft.without(&Swap::taking(id));
        let route = (self.after_swap(setting, &rest).0).route_to(setting, id, STEP_LIMIT);
        match route {
            Route::Never(_) => Standing::Barred,
            Route::Plan(plan) if plan.week > setting.week => {
                Standing::InWeeks(plan.week - setting.week)
            }
            Route::Plan(plan) => {
                let take = Vec::from_iter(plan.steps.into_iter().flat_map(|it| it.swap.take));
                let whole = self
                    .after_swap(setting, &rest.and(&Swap::taking_all(&take)))
                    .1;
                let rivals = whole.refusals.iter().filter_map(|it| match it.remedy() {
                    SwapRemedy::GoWithout(rival) => Some(rival),
                    _ => None,
                });
                let with = Swap {
                    take,
                    drop: rivals.collect(),
                };
                Standing::OpenWith(Swap::default().and(&with).without(&Swap::taking(id)))
            }
            Route::Held | Route::Undecided => {
                let waits = refusals.iter().filter_map(|it| match it.remedy() {
                    SwapRemedy::Attend { interactives, .. } => Some(interactives),
                    _ => None,
                });
                Standing::InWeeks(waits.max().unwrap_or(1))
            }
        }
    }

    /// Why it cannot be added to `draft`, apart from a want of slots.
    pub fn refusals_of(&self, setting: Setting, draft: &Swap, id: &SkillId) -> Vec<Refusal> {
        let mut refusals = self
            .after_swap(setting, &Swap::taking(id).and(draft))
            .1
            .refusals;
        refusals.retain(|refusal| match refusal {
            Refusal::Cap { .. } => true,
            Refusal::Bars { skill, barred } => skill == id || barred == id,
            other => other.skills().first() == Some(id),
        });
        refusals
    }
}
