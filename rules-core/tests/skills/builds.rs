//! Ready-made builds, and making a character from one.

use rules_core::aon::CharacterId;
use rules_core::aon::club::{AddStarterBuilds, Making, Newcomer, Unfinished};
use rules_core::aon::field::WalkIn;
use rules_core::aon::skills::{ROUTE_STEP_LIMIT, Refusal, Route, Standing};
use rules_core::aon::stored::Build;

use crate::club::{Club, ids, swap};

fn offered(club: &Club) -> Vec<String> {
    let state = club.state();
    Build::all_offered(state.skill_setting())
        .iter()
        .map(|it| it.name.clone())
        .collect()
}

#[test]
fn each_starter_build_is_legal_in_week_1_and_can_reach_all_that_it_leads_to() {
    let state = Club::with("").state();
    let setting = state.skill_setting();
    assert_eq!((state.week, state.catalogue.builds.len()), (1, 7));
    for build in &state.catalogue.builds {
        let (made, judgement) = setting.first_swap(&build.backgrounds, &build.skills);
        assert!(
            judgement.is_legal() && judgement.displaced.is_empty() && judgement.breached.is_empty()
        );
        assert!(build.fault(setting).is_none() && !build.leads_to.is_empty());
        for goal in &build.leads_to {
            let route = made.route_to(setting, goal, ROUTE_STEP_LIMIT);
            assert!(matches!(route, Route::Plan(_)), "{} to {goal}", build.name);
        }
    }
}

#[test]
fn one_that_the_catalogue_has_made_illegal_is_flagged_and_not_offered_or_given() {
    let mut club = Club::with("");
    club.redefine("archery", |it| it.needs = vec![ids("polearms")]);
    club.redefine("soulfire", |it| it.retired = true);
    let state = club.state();
    let [(_, words)] = &Build::all_at_fault(state.skill_setting())[..] else {
        panic!()
    };
    assert_eq!(
        words,
        "Players are not offered the build Archer. Archery needs Polearms."
    );
    assert!(!offered(&club).contains(&"Archer".into()) && state.catalogue.faults().is_empty());
    let witch = state.catalogue.build(&"witch".into()).unwrap();
    assert!(
        witch
            .prospects(state.skill_setting())
            .iter()
            .all(|it| it.0 != "Leads to")
    );
    for (who, build, skills) in [
        (CharacterId(70), "archer", 0),
        (CharacterId(71), "witch", 3),
    ] {
        club.tap(&WalkIn {
            who,
            name: build.into(),
            build: Some(build.into()),
            with: Vec::new(),
        });
        assert_eq!(
            (
                club.skill_set(who).slots.len(),
                club.skill_set(who).ledger.len()
            ),
            (skills, skills)
        );
    }
}

#[test]
fn an_older_club_is_offered_the_starter_builds_that_fit() {
    let mut club = Club::with("");
    club.redefine("well-sprites", |it| it.retired = true);
    let starter = club.state().catalogue.builds.clone();
    assert_eq!(AddStarterBuilds::offer(&club.state(), &starter), None);
    let renamed = |it: &Build| Build {
        id: format!("{}-2", it.id).as_str().into(),
        name: format!("New {}", it.name),
        ..it.clone()
    };
    let lacking = Vec::from_iter(starter.iter().map(renamed));
    let offer = AddStarterBuilds::offer(&club.state(), &lacking).unwrap();
    assert_eq!(offer.label, "Add 6 ready-made builds");
    club.tap(&offer.tap);
    assert!(
        offered(&club).contains(&"New Witch".into())
            && !offered(&club).contains(&"New Healer".into())
    );
    assert_eq!(AddStarterBuilds::offer(&club.state(), &lacking), None);
}

#[test]
fn choices_outlast_trying_another_start_and_only_a_legal_character_is_made() {
    let state = Club::with("").state();
    let (setting, mut making) = (state.skill_setting(), Making::default());
    let healer = state.catalogue.build(&"healer".into());
    making.begin_from(healer);
    making.remove(&"first-aid".into());
    making.begin_from(None);
    assert_eq!(making.skills, []);
    making.begin_from(healer);
    making.name = "Orla".into();
    let made = |making: &Making| {
        Newcomer {
            who: CharacterId(70),
            making: making.clone(),
        }
        .facts(setting)
    };
    assert_eq!(
        made(&making),
        Err(Unfinished::Skills("Field Surgery needs First Aid.".into()))
    );
    making.remove(&"field-surgery".into());
    let imps = state.catalogue.skill(&"ember-imps".into()).unwrap();
    let [(_, standing)] = &making.within_reach(setting, vec![imps])[..] else {
        panic!()
    };
    assert_eq!(*standing, Standing::OpenWith(swap("", "well-sprites")));
    making.take(&imps.id, standing, 5);
    assert_eq!(making.skills, ids("litany-of-names ember-imps"));
    assert!(made(&making).is_ok());
    making.add_background(&"old-soldier".into(), 4);
    making.add_background(&"gaol-born".into(), 4);
    assert_eq!(making.backgrounds, ids("old-soldier gaol-born"));
}

#[test]
fn whatever_is_offered_to_a_new_character_leaves_them_legal_but_for_slots() {
    let state = Club::with("").state();
    let (setting, catalogue) = (state.skill_setting(), &state.catalogue);
    for build in &catalogue.builds {
        let mut making = Making::default();
        making.begin_from(Some(build));
        for (skill, standing) in making.within_reach(
            setting,
            catalogue.skills.values().map(AsRef::as_ref).collect(),
        ) {
            let mut after = making.clone();
            after.take(&skill.id, &standing, usize::MAX);
            let refusals = setting
                .first_swap(&after.backgrounds, &after.skills)
                .1
                .refusals;
            let is_legal = refusals
                .iter()
                .all(|it| matches!(it, Refusal::Slots { .. }));
            assert!(
                is_legal && after.skills.contains(&skill.id),
                "{}, {}: {refusals:?}",
                build.name,
                skill.name
            );
        }
    }
}
