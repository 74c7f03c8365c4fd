//! Routes and tiers for the starter catalogue.

use proptest::prelude::*;
use rules_core::aon::skills::{
    Catalogue, Intent, Refusal, Route, Setting, SkillRules, SkillSet, tiers,
};
use rules_core::aon::stored::{Definition, RefusalKind, Skill, Swap, TimeHeld};

use crate::club::{ASH, Club, ids, swap};
use crate::random;

fn route(held: &str, goal: &str) -> Route {
    Club::with(held).state().route_to(ASH, &goal.into())
}

fn steps(held: &str, goal: &str) -> Vec<(u32, Swap)> {
    let Route::Plan(plan) = route(held, goal) else {
        panic!("no plan for {goal}");
    };
    assert!(plan.earliest && plan.gives_up_least);
    plan.steps
        .into_iter()
        .map(|step| (step.week, step.swap))
        .collect()
}

#[test]
fn a_route_waits_for_time_held() {
    let expected = [(1, swap("hardy", "")), (4, swap("hard-to-kill", ""))];
    assert_eq!(steps("", "hard-to-kill"), expected);
}

#[test]
fn a_soul_is_sold_only_when_that_is_earlier() {
    let taken = |held| steps(held, "the-iron-choir").remove(0).1.take;
    assert_eq!(
        taken(""),
        ids("litany-of-names sell-your-soul the-iron-choir")
    );
    assert_eq!(taken("third-circle"), ids("the-iron-choir"));
}

#[test]
fn a_route_picks_the_prerequisite_that_clashes_with_nothing_held() {
    let expected = swap("combat-drug-use heavy-blow", "");
    assert_eq!(steps("river-mothers", "heavy-blow"), [(1, expected)]);
}

#[test]
fn a_background_goes_before_a_skill_unless_the_route_needs_it() {
    let held = "first-aid hardy archery callow-youth old-soldier";
    assert_eq!(
        steps(held, "polearms"),
        [(1, swap("polearms", "old-soldier"))]
    );
    assert_eq!(
        steps(held, "blooded"),
        [(5, swap("blooded", "old-soldier"))]
    );
}

#[test]
fn a_route_tells_the_costs_and_the_doors_that_it_closes() {
    let Route::Plan(plan) = route("", "heartwood") else {
        panic!("no plan");
    };
    let judgement = &plan.steps[0].judgement;
    assert_eq!(judgement.paid[0].skill, "host-of-the-antlered-one".into());
    assert!(judgement.barred.contains(&"ember-imps".into()));
}

#[test]
fn never_names_what_stands_in_the_way() {
    let barred = Refusal::Barred {
        skill: "host-of-the-antlered-one".into(),
        by: "host-of-the-pale-lady".into(),
    };
    assert_eq!(
        route("host-of-the-pale-lady", "green-returning"),
        Route::Never(vec![barred])
    );
    assert!(
        matches!(route("", "blooded"), Route::Never(why) if why[0].kind() == RefusalKind::Time)
    );
}

/// Follows the route to its end, asking for it again at every turn, and tells each swap made.
fn followed(mut club: Club, goal: &str) -> Vec<(u32, Swap)> {
    let (mut intent, mut made) = (Intent::default(), Vec::new());
    while let Route::Plan(plan) = club.state().route_following(ASH, &goal.into(), &intent) {
        let step = &plan.steps[0];
        if step.week == club.state().week {
            club.record(club.state().judge_swap(ASH, &step.swap));
            made.push((step.week, step.swap.clone()));
        } else {
            club.close();
        }
        intent = plan.intent;
    }
    made
}

#[test]
fn a_plan_gives_up_the_same_things_when_it_is_asked_for_again_halfway() {
    let held = "first-aid archery polearms callow-youth old-soldier";
    let expected = [
        (1, swap("hardy", "old-soldier")),
        (4, swap("hard-to-kill", "callow-youth")),
    ];
    assert_eq!(steps(held, "hard-to-kill"), expected);
    let mut long_routes = 0;
    for held in [held, "first-aid archery polearms shield-work light-armour"] {
        let state = Club::with(held).state();
        for goal in state.catalogue.skills.keys() {
            let Route::Plan(plan) = state.route_to(ASH, goal) else {
                continue;
            };
            if plan.steps.len() > 1 {
                long_routes += 1;
                let first: Vec<_> = (plan.steps.into_iter().map(|it| (it.week, it.swap))).collect();
                let made = followed(Club::with(held), goal.as_str());
                assert_eq!(in_id_order(made), in_id_order(first), "{goal}");
            }
        }
    }
    assert!(long_routes > 5);
}

fn in_id_order(mut steps: Vec<(u32, Swap)>) -> Vec<(u32, Swap)> {
    for (_, swap) in &mut steps {
        swap.take.sort();
        swap.drop.sort();
    }
    steps
}

#[test]
fn a_search_cut_short_claims_nothing() {
    let club = Club::with("");
    let cut_short =
        (club.skill_set(ASH)).route_to(club.state().skill_setting(), &"the-unmaking".into(), 20);
    assert_eq!(cut_short, Route::Undecided);
}

#[test]
fn a_huge_wait_or_chain_is_undecided_not_never() {
    let mut catalogue = Catalogue::default();
    let id = |number: u32| format!("s{number}").as_str().into();
    for number in 0..2000 {
        let mut skill = Skill {
            id: id(number),
            ..Skill::default()
        };
        match number {
            0 => {}
            1 => skill.time.push(TimeHeld {
                skill: id(0),
                interactives: u32::MAX,
            }),
            _ => skill.needs.push(vec![id(number - 1)]),
        }
        catalogue.define(&Definition::Skill(Box::new(skill)));
    }
    let setting = Setting {
        catalogue: &catalogue,
        rules: SkillRules::default(),
        week: u32::MAX,
    };
    for goal in [1, 1999] {
        assert_eq!(
            SkillSet::default().route_to(setting, &id(goal), 20_000),
            Route::Undecided
        );
    }
}

#[test]
fn a_skill_is_in_the_first_tier_below_what_it_needs() {
    let catalogue = Club::with("").state().catalogue;
    let groups = catalogue.groups(&SkillSet::default());
    let tiers = tiers(&groups[1].skills);
    assert_eq!(Vec::from_iter(tiers.iter().map(Vec::len)), [1, 6, 4, 2, 1]);
    assert_eq!(tiers[0][0].name, "Hollowed Memory");
}

proptest! {
    #![proptest_config(random::seeded(100))]

    #[test]
    fn tiers_have_each_skill_once_and_below_what_it_needs(world in random::world(14, Just(5))) {
        let skills: Vec<&Skill> = world.catalogue.skills.values().map(AsRef::as_ref).collect();
        let tiers = tiers(&skills);
        let mut drawn: Vec<_> = tiers.concat().iter().map(|it| it.id.clone()).collect();
        drawn.sort();
        prop_assert_eq!(drawn, world.ids());
        // The last tier takes any that go round in a circle.
        for (place, tier) in tiers.iter().enumerate().rev().skip(1) {
            let is_above = |id| tiers[..place].concat().iter().any(|it| it.id == id) || world.catalogue.skill(&id).is_none();
            for group in tier.iter().flat_map(|it| &it.needs) {
                prop_assert!(group.iter().any(|id| is_above(id.clone())));
            }
        }
    }
}
