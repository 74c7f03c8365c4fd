//! The skills that a character is offered, and how far off each one is.

use rules_core::aon::club::RetireDefinition;
use rules_core::aon::field::FieldFact;
use rules_core::aon::skills::{Refusal, Route, Standing, SwapRemedy, words};
use rules_core::aon::stored::{BaseCall, Definition, Emblem, Keyword, Swap, Tree, Triage};

use crate::club::{ASH, BEA, Club, swap};

fn standing(club: &Club, skill: &str) -> Standing {
    club.state().standing(ASH, &Swap::default(), &skill.into())
}

fn remedies(club: &Club, skill: &str) -> Vec<SwapRemedy> {
    let state = club.state();
    let refusals = state.refusals_of(ASH, &Swap::default(), &skill.into());
    refusals.iter().map(|it| state.remedy(ASH, it)).collect()
}

#[test]
fn a_wait_is_told_only_if_waiting_can_help() {
    assert_eq!(
        standing(&Club::with("callow-youth"), "blooded"),
        Standing::InWeeks(4)
    );
    assert_eq!(standing(&Club::with(""), "blooded"), Standing::Barred);
    assert_eq!(remedies(&Club::with(""), "blooded"), [SwapRemedy::Nothing]);
}

#[test]
fn a_wait_counts_the_waits_for_its_prerequisites() {
    assert_eq!(
        standing(&Club::with(""), "the-last-candle"),
        Standing::InWeeks(5)
    );
}

#[test]
fn a_skill_is_barred_if_what_it_waits_on_can_never_be_had() {
    let mut club = Club::with("");
    assert_eq!(standing(&club, "hard-to-kill"), Standing::InWeeks(3));
    club.redefine("hardy", |skill| skill.retired = true);
    assert_eq!(standing(&club, "hard-to-kill"), Standing::Barred);
    assert_eq!(
        remedies(&club, "hard-to-kill"),
        vec![SwapRemedy::Nothing; 2]
    );
}

#[test]
fn a_skill_that_excludes_its_own_prerequisite_is_barred() {
    let mut club = Club::with("");
    club.redefine("hard-to-kill", |skill| skill.excludes.push("hardy".into()));
    assert_eq!(standing(&club, "hard-to-kill"), Standing::Barred);
}

#[test]
fn the_barred_and_the_dead_are_told_no_wait() {
    let mut club = Club::with("host-of-the-pale-lady");
    assert_eq!(standing(&club, "host-of-the-gilded-king"), Standing::Barred);
    club.record(FieldFact::set(ASH, Triage::Dead, None));
    assert_eq!(standing(&club, "hard-to-kill"), Standing::Barred);
}

#[test]
fn every_standing_agrees_with_the_full_route_and_what_is_open_with_others_is_legal_with_them() {
    for held in [
        "",
        "litany-of-names well-sprites",
        "berserk-rage fallen-order",
        "hollowed-memory",
    ] {
        let club = Club::with(held);
        let state = club.state();
        for id in state.catalogue.skills.keys() {
            let standing = standing(&club, id.as_str());
            let weeks = match state.route_to(ASH, id) {
                Route::Plan(plan) => Some(plan.week - state.week),
                _ => None,
            };
            match &standing {
                Standing::Held | Standing::Suspended | Standing::Barred => {
                    assert_eq!(weeks, None, "{id}")
                }
                Standing::InWeeks(told) => assert_eq!(weeks, Some(*told), "{held}: {id}"),
                Standing::Later => panic!("{held}: {id}"),
                Standing::Open => assert_eq!(weeks, Some(0), "{id}"),
                Standing::OpenWith(with) => {
                    let mut whole = Swap::default();
                    whole.add(id, with);
                    let refusals = state.check_swap(ASH, &whole).refusals;
                    assert!(
                        refusals
                            .iter()
                            .all(|it| matches!(it, Refusal::Slots { .. })),
                        "{id}"
                    );
                }
            }
        }
    }
    let club = Club::with("litany-of-names well-sprites");
    let said = |id| words::standing(&club.state().catalogue, &standing(&club, id));
    assert_eq!(said("ember-imps"), "Open without Well Sprites");
    assert_eq!(said("field-surgery"), "Open with First Aid");
}

#[test]
fn every_starter_skill_says_what_it_does_and_what_it_costs() {
    let catalogue = Club::with("").state().catalogue;
    for skill in catalogue.skills.values() {
        assert_ne!(words::effect(&catalogue, skill), "", "{}", skill.name);
        let is_free = skill.cost.is_none() && skill.strictures.is_empty();
        assert_eq!(
            words::burden(&catalogue, skill).is_empty(),
            is_free,
            "{}",
            skill.name
        );
    }
    let effect = |id: &str| words::effect(&catalogue, catalogue.skill(&id.into()).unwrap());
    assert_eq!(effect("well-sprites"), "Call cure or strikedown, 3 a day");
    assert_eq!(effect("blooded"), "+1 body hit; +1 armour hit");
    assert_eq!(
        effect("blood-stitch"),
        "Call cure, at will, then a single to your own torso"
    );
    assert_eq!(
        effect("the-pyre-seraph"),
        "Call mass blast or mass repel, 2 a day"
    );
    assert_eq!(effect("old-soldier"), "Opens Drilled Grip");
}

#[test]
fn a_search_by_intent_goes_by_what_a_skill_grants_whatever_it_is_called() {
    let mut club = Club::with("");
    club.redefine("polearms", |it| {
        it.grants.calls.push(Keyword::Call(BaseCall::Heal))
    });
    let catalogue = club.state().catalogue;
    for (query, found, passed_over) in [
        ("healer", "Polearms", "Hardy"),
        ("I want to be a medic", "First Aid", "Archery"),
        ("armor", "Scar Ward", "Hardy"),
        ("big damage", "Ruin", "First Aid"),
        ("heal", "Well Sprites", "Hardy"),
        ("hard to kill", "Hardy", "Ruin"),
        ("what does Hardy do?", "Hardy", "Ruin"),
        ("tank", "Blooded", "Ruin"),
        ("bows", "Archery", "Ruin"),
        ("stun", "Heavy Blow", "Hardy"),
        ("witchcraft", "Soulfire", "Hardy"),
    ] {
        let names = Vec::from_iter(
            catalogue
                .search(&club.skill_set(ASH), query)
                .iter()
                .map(|it| &*it.name),
        );
        assert!(
            names.contains(&found) && !names.contains(&passed_over),
            "{query}: {names:?}"
        );
    }
}

#[test]
fn a_clubs_own_trees_get_spare_emblems_unless_they_choose() {
    let tree = |id: &str, emblem| {
        Definition::Tree(Tree {
            id: id.into(),
            emblem,
            ..Tree::default()
        })
    };
    let own = [
        tree("a", None),
        tree("b", Some(Emblem::Moon)),
        tree("c", None),
    ];
    let catalogue = Club::with("").state().catalogue.with(&own);
    let emblems = ["mortal", "a", "b", "c"].map(|id| catalogue.emblem_of_tree(&id.into()).unwrap());
    assert_eq!(
        emblems,
        [Emblem::Sword, Emblem::Wave, Emblem::Moon, Emblem::Star]
    );
}

#[test]
fn a_retired_skill_is_offered_only_to_its_holder() {
    let mut club = Club::with("hardy");
    club.redefine("hardy", |skill| skill.retired = true);
    let catalogue = club.state().catalogue;
    for (who, offered) in [(ASH, true), (BEA, false)] {
        let skill_set = club.skill_set(who);
        let groups = catalogue.groups(&skill_set);
        let mut listed = groups.iter().flat_map(|group| &group.skills);
        assert_eq!(listed.any(|skill| skill.name == "Hardy"), offered);
        let found = catalogue.search(&skill_set, "hardy");
        assert_eq!(found.iter().any(|skill| skill.name == "Hardy"), offered);
        assert!(groups.last().unwrap().is_backgrounds());
    }
}

#[test]
fn a_retired_trees_skills_are_not_offered_taken_or_routed_to_until_it_is_back() {
    let (mut club, hardy) = (Club::with("hardy"), "hardy".into());
    let retire_or_bring_back = |club: &mut Club| {
        let catalogue = club.state().catalogue;
        let id = catalogue.skill(&hardy).unwrap().tree.as_ref().unwrap();
        let tree = Definition::Tree(catalogue.tree(id).unwrap().clone());
        club.tap(&RetireDefinition::offer(&tree).unwrap().tap);
    };
    let is_offered = |club: &Club, who| {
        let catalogue = club.state().catalogue;
        let found = catalogue.search(&club.skill_set(who), "hardy");
        found.iter().any(|skill| skill.name == "Hardy")
    };
    retire_or_bring_back(&mut club);
    let retired = vec![Refusal::Retired(hardy.clone())];
    assert_eq!(
        club.state().check_swap(BEA, &swap("hardy", "")).refusals,
        retired
    );
    assert_eq!(club.state().route_to(BEA, &hardy), Route::Never(retired));
    assert_eq!([ASH, BEA].map(|who| is_offered(&club, who)), [true, false]);
    assert_eq!(club.state().profile_of(ASH).body_max, 2);

    retire_or_bring_back(&mut club);
    assert!(is_offered(&club, BEA));
    assert!(club.state().check_swap(BEA, &swap("hardy", "")).is_legal());
}

#[test]
fn a_search_lists_names_first_and_then_what_skills_do() {
    let mut club = Club::with("");
    club.redefine("polearms", |skill| skill.name = "Wide Cléave".into());
    let catalogue = club.state().catalogue;
    let found = catalogue.search(&club.skill_set(ASH), "cleave");
    let place = |name| found.iter().position(|skill| skill.name == name).unwrap();
    assert!(place("Wide Cléave") < place("Already Cold"));
}
