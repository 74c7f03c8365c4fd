//! The route planner against the swap check and against exhaustive search.

use proptest::prelude::*;
use rules_core::aon::SkillId;
use rules_core::aon::skills::*;

use crate::exhaustive::earliest_weeks;
use crate::random::{World, close_week, seeded, world};

/// Whether the swap check accepts every step, and the last leaves the goal held.
pub fn works(world: &World, steps: &[Step], goal: &SkillId) -> bool {
    let (mut sheet, mut week) = (world.sheet.clone(), 1);
    for step in steps {
        while week < step.week {
            close_week(&mut sheet, world.setting(week));
            week += 1;
        }
        let (after, judgement) = sheet.after_swap(world.setting(week), &step.swap);
        if !judgement.is_legal() {
            return false;
        }
        sheet = after;
    }
    sheet.holds(goal)
}

fn route(world: &World, goal: &SkillId, limit: u32) -> Route {
    world.sheet.route_to(world.setting(1), goal, limit)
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

    #[test]
    fn a_plan_that_gives_up_least_takes_nothing_needless(world in world(9, 3..6usize)) {
        for goal in world.ids() {
            let Route::Plan(plan @ Plan { gives_up_least: true, .. }) = route(&world, &goal, ROUTE_STEP_LIMIT) else {
                continue;
            };
            // A taking can also be there to keep a breach from reaching something.
            if plan.steps.iter().any(|step| step.judgement.breached.len() + step.judgement.mended.len() > 0) {
                continue;
            }
            for (index, step) in plan.steps.iter().enumerate() {
                for spare in step.swap.take.iter().filter(|_| world.sheet.slots.iter().all(|slot| slot.taken_in == 0)) {
                    let mut steps = plan.steps.clone();
                    steps[index].swap.take.retain(|id| id != spare);
                    prop_assert!(!works(&world, &steps, &goal), "{goal} without {spare}: {plan:?}");
                }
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
}
