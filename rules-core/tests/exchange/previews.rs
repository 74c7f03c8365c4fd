//! A preview hides nothing.

use rules_core::aon::club::Details;
use rules_core::aon::desk::DeskFact;
use rules_core::aon::field::{Correction, Monster};
use rules_core::aon::membership::{Issue, MembershipFact};
use rules_core::aon::merging::{Change, Severity};
use rules_core::aon::stored::{Physique, SkillCorrection, TimeHeld, Worn};
use rules_core::exchange::*;

use crate::merging::{merge, offered, pair};
use crate::players::taking;
use crate::*;

fn told(changes: &[Change]) -> String {
    let lines = changes
        .iter()
        .map(|it| format!("{}: {}", it.subject, it.words));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn every_kind_of_change_is_told() {
    let (mut ours, mut theirs) = pair();
    let mut hardy = theirs
        .state()
        .catalogue
        .skill(&"hardy".into())
        .unwrap()
        .clone();
    hardy.grants.body = 3;
    let details = Box::new(Details {
        worn: Some(Worn::Full),
        ..Details::default()
    });
    let earned = vec![TimeHeld {
        skill: "archery".into(),
        interactives: 99,
    }];
    let correction = Box::new(SkillCorrection {
        earned,
        ..Default::default()
    });
    let ogre = NewCharacter {
        who: CharacterId(7),
        name: "Ogre".into(),
        physique: Physique {
            monster: true,
            body: 9,
            ..Physique::default()
        },
        ..NewCharacter::default()
    };
    let goblin = CharacterId(8);
    let spawn = FieldFact::Spawn(Box::default(), vec![Monster(goblin, "Goblin 1".into())]);
    let state = theirs.state();
    let cases: Vec<(Fact, &str)> = vec![
        (
            ClubFact::Define(Definition::Skill(hardy.into())).into(),
            "Hardy: Grants: from",
        ),
        (
            ClubFact::Edit { who: BRAN, details }.into(),
            "Bran: Armour worn: from none to full.",
        ),
        (
            ClubFact::Add(ogre.into()).into(),
            "Ogre: New here. A monster. Base body hits: from 1 to 9.",
        ),
        (
            add(CharacterId(9), "Os\u{200b}ric").into(),
            "The name has invisible letters.",
        ),
        (
            spawn.into(),
            "Monsters: From 0 tracked to 1. Added: Goblin 1.",
        ),
        (
            set(goblin, Triage::Dead).into(),
            "Monsters: Hurt or healed: Goblin 1.",
        ),
        (FieldFact::Leave(vec![goblin]).into(), "Removed: Goblin 1."),
        (
            FieldFact::Join(vec![BRAN, WREN]).into(),
            "Party: Joining: Bran and Wren.",
        ),
        (
            FieldFact::FightStarts(vec![BRAN]).into(),
            "Fight: Starts for: Bran.",
        ),
        (call(BaseCall::Drop, WREN).into(), "Dropped: begins."),
        (
            FieldFact::Halt(vec![BRAN]).into(),
            "Halt: Stops the clocks of: Bran.",
        ),
        (
            FieldFact::Correct(BRAN, Correction::Armour(0)).into(),
            "Armour hits: from 1 to 0.",
        ),
        (
            state.ask_for(BRAN, &taking(&["archery"]), None).into(),
            "Desk: Bran, waiting: take Archery.",
        ),
        (
            state.judge_swap(WREN, &taking(&["field-surgery"])).into(),
            "Desk: Wren, refused:",
        ),
        (
            DeskFact::Attendance {
                week: 1,
                who: vec![WREN],
                present: false,
                living: false,
                after_close: false,
            }
            .into(),
            "Marked absent: Wren.",
        ),
        (
            DeskFact::Correct {
                who: WREN,
                correction,
                week: None,
            }
            .into(),
            "Once held Archery. Weeks of play with Archery: from 0 to 99.",
        ),
    ];
    for (fact, expected) in cases {
        theirs.record(fact);
        let preview = offered(&theirs, &mut ours).preview(&ours.book);
        let words = told(&preview.changes(ours.time));
        assert!(words.contains(expected), "{expected:?} is not in {words:?}");
        assert_eq!(preview.lines().len(), 1);
        merge(&theirs, &mut ours);
    }
}

#[test]
fn a_change_of_whom_the_phone_plays_is_marked_as_unusual() {
    let (mut ours, mut theirs) = pair();
    for (fact, expected) in [
        (
            Fact::from(ClubFact::PlayAs(BRAN)),
            "Stops refereeing this club, and plays Bran.",
        ),
        (
            ClubFact::PlayAs(WREN).into(),
            "Plays Wren in place of Bran.",
        ),
    ] {
        theirs.record(fact);
        let first = offered(&theirs, &mut ours)
            .preview(&ours.book)
            .changes(ours.time)
            .remove(0);
        assert_eq!(
            (first.severity, first.words.as_str()),
            (Severity::Unusual, expected)
        );
        merge(&theirs, &mut ours);
    }
    let (mut ours, mut theirs) = pair();
    theirs.record(MembershipFact::ClubFile(Issue::default()));
    let changes = offered(&theirs, &mut ours)
        .preview(&ours.book)
        .changes(ours.time);
    assert!(told(&changes).starts_with("This phone: Stops refereeing"));
}

#[test]
fn what_entries_from_the_future_will_do_is_told_apart() {
    let (ours, mut theirs) = pair();
    theirs.wait(Span::hours(3));
    theirs.record(call(BaseCall::Slay, BRAN));
    theirs.record(ClubFact::PlayAs(WREN));
    let entries = theirs.book.parcel(theirs.book.held()).entries;
    let preview = Merge::of(&ours.book, entries).preview(&ours.book);
    assert_eq!(preview.changes(ours.time), []);
    let later = preview.future.unwrap().changes;
    let severities: Vec<_> = later.iter().map(|change| change.severity).collect();
    assert_eq!(severities, [Severity::Dies, Severity::Unusual]);
}

#[test]
fn a_strike_out_that_changes_nobody_today_is_still_told() {
    let (mut ours, mut theirs) = pair();
    let outcome = ours.record(set(BRAN, Triage::Shaken));
    ours.record(set(BRAN, Triage::Fine));
    merge(&ours, &mut theirs);
    theirs.book.strike(vec![outcome]);
    let preview = offered(&theirs, &mut ours).preview(&ours.book);
    assert_eq!(
        told(&preview.changes(ours.time)),
        "Log: Strikes out or puts back 1 record on this phone."
    );
    let (_, line) = preview.lines().next().unwrap();
    assert!(
        line.starts_with("Struck out: ") && line.contains("Bran"),
        "{line}"
    );
}
