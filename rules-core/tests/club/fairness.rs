//! The report on whether a catalogue is fair. With `--show-output`, it prints the starter's.

use rules_core::aon::CharacterId;
use rules_core::aon::club::{ClubFact, Established, NewCharacter};
use rules_core::aon::fairness::{Fairness, Reach, Surveyor, Weighed};
use serde_json::{Value, json};

use crate::*;

fn club_of(skills: Value) -> Campaign {
    let skill = |it: &Value| {
        let mut it = it.clone();
        it["name"] = it["id"].clone();
        serde_json::from_value(json!({ "skill": it })).unwrap()
    };
    campaign_with(Catalogue::default().with(&Vec::from_iter(
        skills.as_array().unwrap().iter().map(skill),
    )))
}

fn of<'a>(report: &'a Fairness, id: &str) -> &'a Weighed {
    report
        .0
        .iter()
        .find(|it| it.skill.id.as_str() == id)
        .unwrap()
}

#[test]
fn how_soon_counts_waits_and_backgrounds_and_a_circle_is_never() {
    let report = Surveyor::new(&club_of(json!([
        {"id": "root", "cost": {"body": 0, "harm": "A scar"}},
        {"id": "patient", "time": [{"skill": "root", "interactives": 3}]},
        {"id": "noble", "background": true},
        {"id": "poise", "with": ["noble"]},
        {"id": "egg", "time": [{"skill": "hen", "interactives": 1}]},
        {"id": "hen", "time": [{"skill": "egg", "interactives": 1}]},
        {"id": "old", "retired": true},
    ])))
    .finish();
    let reach = ["root", "patient", "poise", "egg"].map(|id| of(&report, id).reach);
    assert_eq!(
        reach,
        [
            Reach::InWeek(1),
            Reach::InWeek(4),
            Reach::InWeek(1),
            Reach::Never
        ]
    );
    assert_eq!(
        (report.0.len(), &of(&report, "patient").paid_on_the_way),
        (5, &vec!["root".into()])
    );
    assert_eq!(
        report.concerns(&Catalogue::default()),
        [("No newcomer can reach", vec!["egg and hen".into()])]
    );
}

#[test]
fn the_fight_credits_a_skill_with_only_what_it_adds() {
    let report = Surveyor::new(&club_of(json!([
        {"id": "tough", "grants": {"body": 1}},
        {"id": "healer", "needs": [["tough"]], "grants": {"calls": ["heal"]}},
        {"id": "frail", "needs": [["tough"]], "cost": {"body": 1}},
    ])))
    .finish();
    let [tough, healer, frail] =
        ["tough", "healer", "frail"].map(|id| of(&report, id).wins.unwrap());
    assert!(tough.1 > tough.0 + 5);
    assert_eq!((healer, frail), ((tough.1, tough.1), (tough.1, tough.0)));
}

#[test]
fn a_skill_is_beaten_only_if_another_is_no_worse_in_any_way() {
    let report = Surveyor::new(&club_of(json!([
        {"id": "weak", "grants": {"armour": 1}},
        {"id": "strong", "grants": {"armour": 2}},
        {"id": "as-strong", "grants": {"armour": 2}},
        {"id": "dear", "grants": {"armour": 3}, "cost": {"harm": "An eye"}},
        {"id": "gateway", "grants": {"armour": 1}},
        {"id": "later", "needs": [["gateway"]], "grants": {"armour": 4}},
        {"id": "story", "mechanics": "Talk to crows."},
    ])))
    .finish();
    let beaten = Vec::from_iter(report.0.iter().filter(|it| !it.beaten_by.is_empty()));
    assert_eq!(beaten, [of(&report, "weak")]);
    assert_eq!(
        beaten[0].beaten_by,
        ["as-strong", "gateway", "strong"].map(Into::into)
    );
}

#[test]
fn nobody_takes_is_said_only_of_a_club_that_could_tell() {
    let mut club = club_of(json!([{"id": "liked"}, {"id": "shunned"}]));
    let untaken = |club: &Campaign| {
        Vec::from_iter(
            Surveyor::new(club)
                .finish()
                .0
                .iter()
                .map(|it| (it.holders, it.is_untaken)),
        )
    };
    for who in (1..=10).map(CharacterId) {
        let established = Established {
            skills: vec!["liked".into()],
            earned: Vec::new(),
        };
        apply(
            &mut club,
            &[ClubFact::Add(
                NewCharacter {
                    who,
                    established,
                    ..Default::default()
                }
                .into(),
            )
            .into()],
        );
    }
    assert_eq!(untaken(&club), [(10, false), (0, false)]);
    club.week = 2;
    assert_eq!(untaken(&club), [(10, false), (0, true)]);
}

#[test]
fn every_skill_of_the_starter_can_be_reached() {
    let club = campaign_with(starter());
    let report = Surveyor::new(&club).finish();
    for it in &report.0 {
        let [_, soonest, fight, _] = it.terms(&club.catalogue).map(|it| it.1);
        println!("{}: {soonest}; {fight}", it.skill.name);
        assert!(matches!(it.reach, Reach::InWeek(_)), "{}", it.skill.name);
    }
    println!("{:#?}", report.concerns(&club.catalogue));
}

#[test]
fn a_prerequisite_is_no_rival_and_every_drawback_counts() {
    let armour = |hits: u32| json!({ "armour": hits });
    let weak = json!({"id": "weak", "grants": armour(1)});
    for skills in [
        json!([{"id": "first", "grants": armour(1)}, {"id": "second", "needs": [["first"]], "grants": armour(1)}]),
        json!([weak, {"id": "strong", "grants": armour(2), "breaks": ["vow"]}]),
        json!([weak, {"id": "strong", "grants": armour(2)}, {"id": "jealous", "excludes": ["strong"]}]),
        json!([weak, {"id": "strong", "grants": armour(2)}, {"id": "both", "needs": [["weak"], ["strong"]]}]),
    ] {
        let report = Surveyor::new(&club_of(skills.clone())).finish();
        assert!(
            report.0.iter().all(|it| it.beaten_by.is_empty()),
            "{skills}"
        );
    }
}
