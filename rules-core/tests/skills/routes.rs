//! The route planner against the swap check and against exhaustive search.

use proptest::prelude::*;
use rules_core::aon::SkillId;
use rules_core::aon::skills::{PlannedSwap, ROUTE_STEP_LIMIT, Route, SkillSet};

use crate::exhaustive::{Moved, earliest_weeks, least_losses, losses};
use crate::random::{World, close_week, seeded, world};

/// The sheet at the end, if the swap check accepts every step.
fn followed(world: &World, steps: &[PlannedSwap]) -> Option<SkillSet> {
    let (mut skill_set, mut week) = (world.skill_set.clone(), 1);
    for step in steps {
        while week < step.week {
            close_week(&mut skill_set, world.setting(week));
            week += 1;
        }
        let (after, judgement) = skill_set.after_swap(world.setting(week), &step.swap);
        if !judgement.is_legal() {
            return None;
        }
        skill_set = after;
    }
    Some(skill_set)
}

fn works(world: &World, steps: &[PlannedSwap], goal: &SkillId) -> bool {
    followed(world, steps).is_some_and(|skill_set| skill_set.holds(goal))
}

fn route(world: &World, goal: &SkillId, limit: u32) -> Route {
    world.skill_set.route_to(world.setting(1), goal, limit)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_plan_is_accepted_step_by_step(world in world(14, prop_oneof![Just(5), Just(7)])) {
        for goal in world.ids() {
            if let Route::Plan(plan) = route(&world, &goal, 20_000) {
                prop_assert!(works(&world, &plan.steps, &goal), "{goal}: {plan:?}");
                prop_assert_eq!(plan.steps.last().map(|step| step.week), Some(plan.week));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn earliest_and_never_agree_with_exhaustive_search(world in world(5, 2..5usize)) {
        let earliest = earliest_weeks(&world);
        for goal in world.ids() {
            let truth = earliest.get(&goal).copied();
            let never = truth.is_none() && route(&world, &goal, ROUTE_STEP_LIMIT) != Route::Held;
            prop_assert_eq!(world.skill_set.is_out_of_reach(world.setting(1), &goal), never, "{}", goal);
            for limit in [30, 300, ROUTE_STEP_LIMIT] {
                match route(&world, &goal, limit) {
                    Route::Held => {}
                    Route::Never(_) => prop_assert_eq!(truth, None, "{}", goal),
                    Route::Plan(plan) if plan.earliest => {
                        prop_assert!(works(&world, &plan.steps, &goal), "{goal}: {plan:?}");
                        prop_assert_eq!(truth, Some(plan.week), "{}", goal);
                    }
                    unproved => prop_assert!(limit < ROUTE_STEP_LIMIT, "{goal}: {unproved:?}"),
                }
            }
        }
    }

    #[test]
    fn no_plan_as_early_gives_up_less(mut world in world(5, 2..4usize)) {
        // The planner also counts a suspension as a loss, which `losses` does not.
        for skill in world.catalogue.skills.iter_mut() {
            std::sync::Arc::make_mut(skill.1).breaks.clear();
        }
        for goal in world.ids() {
            if let Route::Plan(plan) = route(&world, &goal, ROUTE_STEP_LIMIT) {
                let skill_set = followed(&world, &plan.steps).unwrap();
                let swaps = plan.steps.iter().map(|step| &step.swap);
                let lost = losses(&world, &skill_set, &swaps.fold(Moved::default(), Moved::and));
                prop_assert_eq!(least_losses(&world, &goal, plan.week), Some(lost), "{:?}", plan);
            }
        }
    }
}
