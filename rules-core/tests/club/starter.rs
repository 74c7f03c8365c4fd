use rules_core::aon::CharacterId;
use rules_core::aon::club::{ClubFact, NewCharacter};
use rules_core::aon::skills::{ROUTE_STEP_LIMIT, Route};
use rules_core::aon::stored::BaseCall::*;
use rules_core::aon::stored::{BaseCall, Call, Keyword, Price, Skill, Uses};

use crate::{apply, campaign_with, starter, starter_definitions};

fn skills() -> Vec<Skill> {
    starter()
        .skills
        .values()
        .map(|it| Skill::clone(it))
        .collect()
}

fn tree(skill: &Skill) -> &str {
    skill.tree.as_ref().map_or("", |tree| tree.as_str())
}

fn of_tree(id: &str) -> Vec<Skill> {
    let found: Vec<_> = skills().into_iter().filter(|it| tree(it) == id).collect();
    assert!(found.len() > 7, "{id} has more skills than slots");
    found
}

#[test]
fn it_is_sound_and_every_skill_has_flavour() {
    assert_eq!(starter().faults(), []);
    assert_eq!(starter().definitions().len(), starter_definitions().len());
    assert!(skills().iter().all(|skill| !skill.flavour.is_empty()));
}

#[test]
fn every_kind_of_rule_is_used() {
    let used = |rule: &dyn Fn(&Skill) -> bool| skills().iter().any(rule);
    assert!(used(&|it| it.background));
    assert!(used(&|it| it.needs.len() > 1));
    assert!(used(&|it| it.needs.iter().any(|group| group.len() > 1)));
    assert!(used(&|it| !it.with.is_empty()));
    for background in [true, false] {
        let is_kind = |id| starter().skill(&id).unwrap().background == background;
        assert!(used(&|it| it
            .time
            .iter()
            .any(|time| is_kind(time.skill.clone()))));
    }
    assert!(used(&|it| !it.excludes.is_empty()));
    assert!(used(&|it| !it.bars.is_empty()));
    assert!(used(&|it| !it.breaks.is_empty()));
    assert!(used(&|it| it
        .cost
        .as_ref()
        .is_some_and(|cost| cost.body > 0)));
    assert!(used(&|it| it
        .cost
        .as_ref()
        .is_some_and(|cost| cost.soul.is_some())));
    assert!(used(&|it| it.grants.body > 0) && used(&|it| it.grants.armour > 0));
    assert!(used(&|it| it.grants.resists.contains(&Cleave.into())));
    assert!(used(&|it| !it.grants.calls.is_empty()));
    assert!(used(&|it| !it.grants.training.is_empty()));
    let strictures = starter().strictures;
    assert!(
        strictures
            .keys()
            .all(|id| used(&|it| it.strictures.contains(id)))
    );
    assert!((1..=3).all(|tier| strictures.values().any(|it| it.tier == tier)));
}

#[test]
fn every_kind_of_ability_and_price_is_used() {
    let abilities: Vec<_> = skills()
        .iter()
        .filter_map(|it| it.grants.ability.clone())
        .collect();
    let uses = |kind: fn(Uses) -> bool| abilities.iter().any(|it| kind(it.uses));
    assert!(uses(|it| it == Uses::AtWill));
    assert!(uses(|it| matches!(it, Uses::Day(_))));
    assert!(uses(|it| matches!(it, Uses::Encounter(_))));
    let priced = |kind: fn(Price) -> bool| abilities.iter().any(|it| it.price.is_some_and(kind));
    assert!(priced(|it| it == Price::DeathCount));
    assert!(priced(|it| matches!(it, Price::Call(_))));
    assert!(priced(|it| matches!(it, Price::NoWeapon(_))));
    assert!(priced(|it| matches!(it, Price::NoAbilities(_))));
}

fn is_open_to(call: BaseCall, tree: &str) -> bool {
    match call {
        Mark | Single => true,
        Double | Cleave => tree == "indirect-left",
        Triple | Quad => tree == "direct-left",
        Through | Strikedown | Cure | Heal => tree != "mortal",
        Blast | Disarm | Repel => tree.starts_with("direct"),
        Attract => tree.starts_with("direct") || tree == "indirect-right",
        Bandage | Treat => tree == "mortal",
        Crush | Drop | Slay => false,
    }
}

#[test]
fn each_call_is_granted_only_to_the_trees_that_it_is_open_to() {
    for skill in skills() {
        let grants = &skill.grants;
        let by_ability = grants.ability.iter().flat_map(|ability| ability.makes());
        for word in grants.calls.iter().cloned().chain(by_ability) {
            let Keyword::Call(call) = word else {
                panic!("{word} is not built in")
            };
            assert!(
                is_open_to(call, tree(&skill)),
                "{} grants {call}",
                skill.name
            );
        }
        assert!(
            !grants.calls.contains(&Double.into()),
            "double is only an ability"
        );
        assert!(!grants.resists.contains(&Cleave.into()) || tree(&skill) == "indirect-right");
    }
}

#[test]
fn the_trees_follow_their_outlines() {
    let witchcraft = of_tree("direct-left");
    assert_eq!(
        witchcraft.iter().filter(|it| it.needs.is_empty()).count(),
        1
    );
    for skill in &witchcraft {
        assert!(skill.cost.is_some(), "{}", skill.name);
        assert!(
            skill
                .grants
                .ability
                .as_ref()
                .is_none_or(|it| it.uses == Uses::AtWill)
        );
    }
    let roots = |id| of_tree(id).into_iter().filter(|it| it.needs.is_empty());
    assert_eq!(roots("indirect-left").count(), 3);
    for patron in roots("indirect-right") {
        let is_shut_out = |other: Skill| other.id == patron.id || patron.bars.contains(&other.id);
        assert!(patron.cost.is_some() && roots("indirect-right").all(is_shut_out));
    }
    let costs: Vec<_> = of_tree("direct-right")
        .into_iter()
        .filter_map(|it| it.cost)
        .collect();
    assert!(matches!(&costs[..], [only] if only.soul.is_some()));
}

#[test]
fn a_new_character_can_reach_each_skill_with_five_slots() {
    let who = CharacterId(1);
    for goal in skills().iter().filter(|skill| !skill.background) {
        let mut campaign = campaign_with(starter());
        assert_eq!(campaign.skill_rules.slots, 5);
        let mut backgrounds = goal.with.clone();
        backgrounds.extend(goal.time.iter().map(|time| time.skill.clone()));
        backgrounds.retain(|id| campaign.catalogue.skill(id).unwrap().background);
        let new = NewCharacter {
            who,
            week: 1,
            backgrounds,
            ..NewCharacter::default()
        };
        apply(&mut campaign, &[ClubFact::Add(Box::new(new)).into()]);
        let sheet = &campaign.character(who).unwrap().skill_set;
        let route = sheet.route_to(campaign.skill_setting(), &goal.id, ROUTE_STEP_LIMIT);
        let Route::Plan(plan) = route else {
            panic!("{}: {route:?}", goal.name)
        };
        assert!(plan.earliest, "{}", goal.name);
        for step in plan.steps {
            while campaign.week < step.week {
                let close = campaign.close_week();
                apply(&mut campaign, &[close.into()]);
            }
            assert_eq!(
                campaign.check_swap(who, &step.swap).refusals,
                [],
                "{}",
                goal.name
            );
            let accept = campaign.judge_swap(who, &step.swap);
            apply(&mut campaign, &[accept.into()]);
        }
        assert!(
            campaign
                .character(who)
                .unwrap()
                .skill_set
                .is_usable(&goal.id),
            "{}",
            goal.name
        );
    }
}

#[test]
fn each_spirit_has_the_powers_that_its_text_names_as_calls_of_its_one_ability() {
    let spirits: Vec<_> = of_tree("direct-right")
        .into_iter()
        .filter(|it| it.mechanics.contains("makes one call"))
        .collect();
    assert_eq!(spirits.len(), 10);
    for spirit in spirits {
        let powers = spirit.mechanics.rsplit(':').next().unwrap().split(" or ");
        let powers: Vec<_> = powers
            .map(|it| Call::parse(it).unwrap().name().clone())
            .collect();
        assert_eq!(
            spirit.grants.ability.unwrap().makes(),
            powers,
            "{}",
            spirit.name
        );
        assert_eq!(spirit.grants.calls, [], "{}", spirit.name);
    }
}
