//! The earliest way for a newcomer to get a skill, with whichever backgrounds help.

use std::collections::BTreeSet;

use crate::aon::SkillId;
use crate::aon::skills::{Catalogue, Plan, ROUTE_STEP_LIMIT, Route, Setting, SkillSet};
use crate::aon::stored::Skill;

/// Every choice among so many is tried.
const BACKGROUNDS_TRIED_MAX: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Their own week, counted from 1, if they come every week.
    InWeek(u32),
    /// The search met its limit.
    Unknown,
    Never,
}

pub(super) struct Way {
    pub reach: Reach,
    /// Every search finished.
    pub is_soonest: bool,
    /// A newcomer as they are once they have it.
    pub had: Option<SkillSet>,
}

pub(super) fn earliest(setting: Setting, skill: &Skill) -> Way {
    let setting = Setting { week: 1, ..setting };
    let helpful = backgrounds_behind(setting.catalogue, skill);
    let mut best = Way {
        reach: Reach::Never,
        is_soonest: helpful.len() <= BACKGROUNDS_TRIED_MAX,
        had: None,
    };
    for choice in 0..1 << helpful.len().min(BACKGROUNDS_TRIED_MAX) {
        let chosen = helpful
            .iter()
            .zip(0..BACKGROUNDS_TRIED_MAX)
            .filter(|it| choice >> it.1 & 1 == 1);
        let chosen = Vec::from_iter(chosen.map(|it| it.0.clone()));
        let newcomer = SkillSet::established(setting, &[], &chosen, &[]);
        match newcomer.route_to(setting, &skill.id, ROUTE_STEP_LIMIT) {
            Route::Plan(plan) => {
                best.is_soonest &= plan.earliest;
                if Reach::InWeek(plan.week) < best.reach {
                    best.reach = Reach::InWeek(plan.week);
                    best.had = Some(following(newcomer, setting, &plan));
                }
            }
            Route::Undecided => best.is_soonest = false,
            Route::Held | Route::Never(_) => {}
        }
    }
    best.is_soonest |= best.reach == Reach::InWeek(1);
    if !best.is_soonest {
        best.reach = best.reach.min(Reach::Unknown);
    }
    best
}

fn following(newcomer: SkillSet, setting: Setting, plan: &Plan) -> SkillSet {
    plan.steps.iter().fold(newcomer, |so_far, step| {
        so_far
            .after_swap(
                Setting {
                    week: step.week,
                    ..setting
                },
                &step.swap,
            )
            .0
    })
}

/// Among all that it needs, however far back.
fn backgrounds_behind(catalogue: &Catalogue, skill: &Skill) -> Vec<SkillId> {
    let (mut seen, mut next) = (BTreeSet::new(), vec![skill]);
    while let Some(skill) = next.pop() {
        let new = skill.prerequisites().filter(|&id| seen.insert(id));
        next.extend(new.filter_map(|id| catalogue.skill(id)));
    }
    let is_offered = |id: &&SkillId| {
        catalogue
            .skill(id)
            .is_some_and(|it| it.background && !it.retired)
    };
    seen.into_iter().filter(is_offered).cloned().collect()
}
