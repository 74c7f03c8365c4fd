//! Where a character stands with a skill.

use super::{Refusal, Route, Setting, SkillSet};
use crate::aon::SkillId;
use crate::aon::stored::Swap;

/// A route is planned for every skill shown, so each gets little time.
const STEP_LIMIT: u32 = 2_000;
/// So a list stops at this many, and a search finds the rest.
pub const SKILLS_JUDGED_MAX: usize = 150;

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
    /// Not this week, and a short search could not tell when.
    Later,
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
        if self.refusals_of(setting, draft, id).is_empty() {
            return Standing::Open;
        }
        let rest = draft.without(&Swap::taking(id));
        match (self.after_swap(setting, &rest).0).route_to(setting, id, STEP_LIMIT) {
            Route::Never(_) => Standing::Barred,
            Route::Plan(plan) if plan.week == setting.week => {
                let take = Vec::from_iter(plan.steps.into_iter().flat_map(|it| it.swap.take));
                Standing::OpenWith(self.way_in(setting, &rest, id, Swap::taking_all(&take)))
            }
            Route::Plan(plan) if plan.earliest => Standing::InWeeks(plan.week - setting.week),
            Route::Plan(_) | Route::Held | Route::Undecided => Standing::Later,
        }
    }

    /// What a plan takes besides the skill, with the rivals that must go, and whatever cannot stay
    /// without those. A plan's own drops include some that only free a slot.
    fn way_in(&self, setting: Setting, draft: &Swap, id: &SkillId, planned: Swap) -> Swap {
        let mut with = planned.without(&Swap::taking(id));
        loop {
            let mut whole = draft.clone();
            whole.add(id, &with);
            let in_the_way = self
                .after_swap(setting, &whole)
                .1
                .refusals
                .into_iter()
                .flat_map(|it| match it {
                    Refusal::Excludes { .. } | Refusal::Bars { .. } => it.skills(),
                    Refusal::Needs { skill, .. }
                    | Refusal::StillNeeded {
                        dependent: skill, ..
                    } if !with.drop.is_empty() => vec![skill],
                    _ => Vec::new(),
                });
            let drop = in_the_way.filter(|it| !planned.take.contains(it)).collect();
            let more = with.and(&Swap {
                take: Vec::new(),
                drop,
            });
            if more == with {
                return with;
            }
            with = more;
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
