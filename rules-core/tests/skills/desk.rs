//! The weekly desk: verdicts, closing, undoing, and what merges do to them.

use proptest::prelude::*;
use rules_core::aon::campaign::{Campaign, Event, Fact};
use rules_core::aon::club::{ClubFact, Established, NewCharacter};
use rules_core::aon::desk::{DeskEvent, DeskFact, REQUEST_WEEKS_KEPT};
use rules_core::aon::skills::Standing;
use rules_core::aon::stored::{Cost, Definition, SkillCorrection, TimeHeld};
use rules_core::aon::{RequestId, desk, skills};
use rules_core::journal::{Game, Stamp};
use rules_core::time::Timestamp;

use crate::club::{ASH, BEA, Club, ids, swap};
use crate::random;

fn last_decision(club: &Club) -> (&'static str, String) {
    let state = club.state();
    desk::words::decision(
        &state.catalogue,
        &state.desk.records.last().unwrap().decision,
    )
}

fn earned(club: &Club, skill: &str) -> u32 {
    club.skill_set(ASH).interactives(&skill.into())
}

#[test]
fn a_refusal_names_the_skills_and_what_would_mend_it() {
    let state = Club::with("hardy well-sprites").state();
    let refusals = state
        .check_swap(ASH, &swap("hard-to-kill ember-imps", ""))
        .refusals;
    let told = refusals.iter().map(|refusal| {
        let catalogue = &state.catalogue;
        skills::words::refusal(catalogue, refusal)
            + " "
            + &skills::words::remedy(catalogue, &refusal.remedy())
    });
    assert_eq!(
        told.collect::<Vec<_>>(),
        [
            "Hard to Kill needs Hardy held for 3 weeks of play; 0 so far. \
             Play 3 more weeks with Hardy.",
            "Ember Imps needs Litany of Names. Take or keep it in the same swap.",
            "Ember Imps cannot be slotted with Well Sprites. Give up Well Sprites.",
        ]
    );
}

#[test]
fn a_waiver_applies_and_keeps_its_note_and_reasons() {
    let mut club = Club::with("");
    let verdict = club
        .state()
        .verdict_on(ASH, &swap("field-surgery", ""), "A nurse.");
    club.record(DeskFact::Accept(verdict));
    assert!(club.skill_set(ASH).holds(&"field-surgery".into()));
    let told = "Take Field Surgery. Waived: Field Surgery needs First Aid. Note: A nurse.";
    assert_eq!(last_decision(&club), ("Waived", told.into()));
}

#[test]
fn an_accepted_swap_stands_but_is_flagged_when_the_past_changes() {
    let mut club = Club::with("");
    let first = club.swap(ASH, "first-aid", "");
    club.swap(ASH, "field-surgery", "");
    club.book.strike(first);
    assert_eq!(
        club.skill_set(ASH).skills().cloned().collect::<Vec<_>>(),
        ids("field-surgery")
    );
    assert_eq!(last_decision(&club).0, "Flagged");
}

#[test]
fn a_swap_or_absence_recorded_after_its_week_closed_still_comes_first() {
    let mut club = Club::with("");
    club.swap(BEA, "hardy", "");
    let late_swap = club.state().judge_swap(ASH, &swap("hardy", ""));
    let late_mark = club.state().mark(vec![BEA], false);
    club.close();
    club.record(late_swap);
    club.record(late_mark);
    assert_eq!(earned(&club, "hardy"), 1);
    assert_eq!(club.skill_set(BEA).interactives(&"hardy".into()), 0);
}

#[test]
fn a_request_waits_until_judged_and_is_accepted_once() {
    let (mut club, request) = (Club::with(""), RequestId(7));
    let asked = swap("hollowed-memory", "");
    club.record(club.state().ask_for(ASH, &asked, Some(request)));
    assert_eq!(club.state().desk.answer_to(request), None);
    assert!(club.state().has_been_seen(ASH) && !club.state().has_been_seen(BEA));
    let accept = club.state().judge_swap(ASH, &asked);
    club.record(accept.clone());
    club.record(accept);
    let desk = club.state().desk;
    assert_eq!(desk.answer_to(request), Some(true));
    assert_eq!((desk.waiting.len(), desk.records.len()), (0, 1));
}

#[test]
fn the_desk_does_not_grow_with_the_weeks() {
    let mut club = Club::with("");
    for week in 0..30 {
        club.record(DeskFact::Answer {
            request: RequestId(week),
            accepted: true,
            reason: String::new(),
            name: String::new(),
            asked: None,
        });
        club.swap(ASH, "ruin", "");
        club.close();
    }
    let desk = club.state().desk;
    assert_eq!(desk.records.len(), 1);
    let remembered = (0..30).filter(|&week| desk.answer_to(RequestId(week)).is_some());
    assert_eq!(remembered.count(), REQUEST_WEEKS_KEPT as usize);
}

#[test]
fn renaming_and_retiring_a_held_skill_keeps_the_sheet_and_ledger() {
    let mut club = Club::with("hollowed-memory");
    let mut skill = club
        .state()
        .catalogue
        .skill(&"hollowed-memory".into())
        .unwrap()
        .clone();
    let harm = skill.cost.take().unwrap().harm;
    (skill.name, skill.retired, skill.grants.body) = ("Blank".into(), true, 1);
    club.record(ClubFact::Define(Definition::Skill(Box::new(skill))));
    let state = club.state();
    assert_eq!(club.skill_set(ASH).ledger[0].harm(&state.catalogue), harm);
    assert_eq!(state.profile_of(ASH).body_max, 2);
    let refusals = state.check_swap(BEA, &swap("hollowed-memory", "")).refusals;
    assert_eq!(
        skills::words::refusal(&state.catalogue, &refusals[0]),
        "Blank has been retired from the catalogue."
    );
}

#[test]
fn the_log_tells_a_cost_as_it_was_paid() {
    let mut club = Club::with("");
    club.swap(ASH, "hollowed-memory", "");
    let swaps = |club: &Club| {
        let mut lines = club.log();
        lines.retain(|line| line.contains("may take"));
        lines
    };
    let before = swaps(&club);
    assert!(before[0].contains("Cost: "), "{before:?}");
    let dearer = Cost {
        harm: "Your shadow".into(),
        body: 1,
        soul: Some("the tide".into()),
    };
    for cost in [Some(dearer), None] {
        club.redefine("hollowed-memory", |skill| skill.cost = cost);
        assert_eq!(swaps(&club), before);
    }
}

#[test]
fn a_retired_skill_says_so_first_among_its_mechanics() {
    let mut club = Club::with("hardy");
    let first_label = |club: &Club| {
        let catalogue = club.state().catalogue;
        skills::words::skill_mechanics(&catalogue, catalogue.skill(&"hardy".into()).unwrap())[0].0
    };
    assert_eq!(first_label(&club), "Grants");
    club.redefine("hardy", |skill| skill.retired = true);
    assert_eq!(first_label(&club), "Retired");
}

#[test]
fn a_past_skill_leaves_its_cost_and_bars_until_it_is_forgotten() {
    let mut club = Club::with("");
    let patron = ids("host-of-the-pale-lady");
    let earned = vec![TimeHeld {
        skill: patron[0].clone(),
        interactives: 2,
    }];
    let rival = swap("host-of-the-gilded-king", "");
    let mut correct = |correction| {
        club.record(DeskFact::Correct {
            who: ASH,
            correction: Box::new(correction),
            week: None,
        });
        (
            club.skill_set(ASH).ledger.len(),
            club.state().check_swap(ASH, &rival).is_legal(),
        )
    };
    assert_eq!(
        correct(SkillCorrection {
            earned,
            ..SkillCorrection::default()
        }),
        (1, false)
    );
    assert_eq!(
        correct(SkillCorrection {
            forget: patron,
            ..SkillCorrection::default()
        }),
        (0, true)
    );
}

#[test]
fn a_sold_soul_stays_sold() {
    let mut club = Club::with("sell-your-soul");
    let buyer = club.state().soul_owner(ASH).map(str::to_owned);
    club.swap(ASH, "", "sell-your-soul");
    assert!(buyer.is_some());
    assert_eq!(club.state().soul_owner(ASH), buyer.as_deref());
}

#[test]
fn a_chain_opens_as_it_is_chosen() {
    let state = Club::with("hardy archery polearms shield-work light-armour").state();
    let standing = |draft| state.standing(ASH, &swap(draft, ""), &"field-surgery".into());
    assert_eq!(standing(""), Standing::OpenWith(swap("first-aid", "")));
    assert_eq!(standing("first-aid"), Standing::Open);
}

#[test]
fn the_summary_tells_the_closed_week() {
    let mut club = Club::with("litany-of-names gate-wardens");
    club.record(ClubFact::Name("The Keep".into()));
    club.swap(ASH, "hardy", "");
    club.record(club.state().mark(vec![BEA], false));
    club.close();
    club.swap(BEA, "archery", "");
    assert_eq!(
        club.state().week_summary(1).unwrap().to_string(),
        "The Keep: week 1\nPresent: Ash\nAbsent: Bea\n\nAsh\n- Accepted: Take Hardy.\n"
    );
}

#[test]
fn the_summary_that_is_sent_leaves_out_the_referees_notes() {
    let mut club = Club::with("litany-of-names");
    let verdict = (club.state()).verdict_on(ASH, &swap("field-surgery", ""), "A spy");
    club.record(DeskFact::Accept(verdict));
    let summary = club.state().week_summary(1).unwrap();
    assert!(summary.rows[0].decisions[0].1.ends_with("Note: A spy"));
    let sent = summary.to_string();
    assert!(sent.contains("Waived") && !sent.contains("spy"), "{sent}");
}

#[test]
fn every_saved_skill_fact_still_opens_and_applies() {
    let saved = include_str!("../../../tests/fixtures/skill-facts-1.json");
    let mut club = Club::with("");
    for fact in serde_json::from_str::<Vec<DeskFact>>(saved).unwrap() {
        let (_, events) = club.record(fact.clone());
        let did_nothing = |event| matches!(event, &Event::Desk(DeskEvent::NoEffect(_)));
        assert!(!events.iter().any(did_nothing), "{fact:?}");
    }
    assert_eq!(
        club.skill_set(ASH).skills().cloned().collect::<Vec<_>>(),
        ids("gate-wardens hardy")
    );
    assert_eq!(
        (earned(&club, "gate-wardens"), earned(&club, "hardy")),
        (1, 4)
    );
}

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn a_refused_swap_changes_nothing_and_a_legal_one_does_as_previewed(
        world in random::world(8, Just(5)),
        swaps in prop::collection::vec(random::swap(8), 1..8),
    ) {
        let mut campaign = Campaign::default();
        let apply = |campaign: &mut Campaign, fact: Fact| {
            campaign.apply(&fact, Stamp::at(Timestamp(0)))
        };
        campaign.catalogue = world.catalogue.into();
        campaign.skill_rules = world.rules;
        let established = Established { skills: world.skill_set.ever_held.keys().cloned().collect(), earned: Vec::new() };
        let ash = NewCharacter { who: ASH, established, ..NewCharacter::default() };
        apply(&mut campaign, ClubFact::Add(Box::new(ash)).into());
        for swap in swaps {
            let (mut before, judgement) = (campaign.clone(), campaign.check_swap(ASH, &swap));
            let events = apply(&mut campaign, before.judge_swap(ASH, &swap).into());
            if judgement.is_legal() {
                let swapped = DeskEvent::Swapped { who: ASH, judgement: Box::new(judgement) };
                prop_assert_eq!(events, [Event::Desk(swapped)]);
            } else {
                (before.desk, before.twins) = (campaign.desk.clone(), campaign.twins.clone());
                prop_assert_eq!(&campaign, &before);
            }
        }
    }
}
