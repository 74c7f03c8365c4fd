//! The chronicle, as referees' journals make it.

use rules_core::aon::campaign::Fact;
use rules_core::aon::chronicle::{Chronicle, ChronicleFact, MomentKind, PageId, Part};
use rules_core::aon::desk::DeskFact;
use rules_core::aon::field::FieldFact;
use rules_core::aon::stored::Skill;

use crate::adventures::merge;
use crate::players::{close_week, taking};
use crate::*;

const OSRIC: CharacterId = CharacterId(3);

fn end_session(referee: &mut Phone, day: &str) {
    referee.wait(Span::hours(1));
    let facts = referee.state().end_session(day).unwrap();
    referee
        .book
        .record(facts.into_iter().map(Fact::from).collect());
    referee.wait(Span::hours(1));
}

#[test]
fn any_part_in_a_session_marks_someone_present_and_nobody_away() {
    let mut referee = club();
    referee.record(add(OSRIC, "Osric"));
    referee.record(referee.state().mark(vec![BRAN], false));
    referee.record(FieldFact::Join(vec![BRAN]));
    let session = Chronicle::of(&referee.book).sessions.remove(0);
    let mut form = session.written.clone();
    form.set_part(WREN, Part::Crewed);
    referee.book.record(session.edits(&form).unwrap());
    let marks = [BRAN, WREN, OSRIC].map(|who| referee.state().mark_of(who));
    assert_eq!(marks, [Some(true), Some(true), None]);
    referee.record(referee.state().mark(vec![BRAN], false));
    assert_eq!(referee.state().mark_of(BRAN), Some(false));
}

#[test]
fn two_referees_write_up_one_session_and_the_year_counts_it_once() {
    let mut sam = club();
    let mut jo = sam.colleague(2, Span::ZERO);
    for (referee, name) in [(&mut sam, "Sam"), (&mut jo, "Jo")] {
        referee.record(ChronicleFact::Referee(referee.id, name.into()));
        let id = referee.record(FieldFact::Join(vec![BRAN, WREN]));
        referee.record(match name {
            "Sam" => ChronicleFact::SessionName(id, "The Ford".into()),
            _ => ChronicleFact::SessionNotes(id, "It rained.\nThe troll fled.".into()),
        });
    }
    merge(&mut sam, &jo);
    end_session(&mut sam, "2026-03-08");
    sam.record(FieldFact::Join(vec![BRAN]));
    let (chronicle, state) = (Chronicle::of(&sam.book), sam.state());
    let page = chronicle.pages(&state).remove(1);
    assert_eq!(
        (page.title.as_str(), page.line_with("TROLL")),
        ("The Ford", Some("The troll fled."))
    );
    let tally = chronicle.tally(&state, &|_| true);
    let tally: Vec<_> = tally
        .iter()
        .map(|it| (it.person.as_str(), it.counts))
        .collect();
    let expected = [
        ("Bran", [2, 0, 0]),
        ("Jo", [0, 0, 1]),
        ("Sam", [0, 0, 2]),
        ("Wren", [1, 0, 0]),
    ];
    assert_eq!(tally, expected);
}

#[test]
fn every_closed_week_keeps_its_page() {
    let mut referee = club();
    referee.record(referee.state().judge_swap(BRAN, &taking(&["hardy"])));
    referee.record(referee.state().mark(vec![WREN], false));
    (0..6).for_each(|_| close_week(&mut referee));
    let pages = Chronicle::of(&referee.book).pages(&referee.state());
    let first = pages.last().unwrap();
    assert_eq!((pages.len(), first.id), (6, PageId::Week(1)));
    assert!(first.people.contains(&("Absent".into(), "Wren".into())));
    assert!(first.line_with("hardy").is_some() && pages[0].line_with("hardy").is_none());
}

#[test]
fn a_life_runs_from_joining_to_a_death_that_has_been_confirmed() {
    let mut referee = club();
    let skills = referee.state().catalogue.skills.clone();
    let soul = |it: &Skill| it.cost.clone().and_then(|cost| cost.soul);
    let pact = skills.values().find(|it| soul(it).is_some()).unwrap();
    let swap = taking(&[pact.id.as_str()]);
    referee.record(DeskFact::Accept(
        referee.state().verdict_on(BRAN, &swap, "Allowed"),
    ));
    referee.record(FieldFact::Join(vec![BRAN]));
    for triage in [
        Triage::Wounded,
        Triage::Fine,
        Triage::Dying,
        Triage::Fine,
        Triage::Dying,
    ] {
        referee.record(set(BRAN, triage));
        referee.wait(Span::seconds(10));
    }
    referee.wait(Span::minutes(10));
    let memorials = |referee: &Phone| Chronicle::of(&referee.book).memorials(&referee.state());
    assert_eq!(memorials(&referee), []);

    let confirming = referee.record(FieldFact::ConfirmDeath(BRAN));
    let life = Chronicle::of(&referee.book).life_of(BRAN);
    let kinds: Vec<_> = life.iter().map(|it| it.kind).collect();
    use MomentKind::*;
    assert_eq!(kinds, [Joined, Skills, Cost, Escape, Death]);
    let stone = memorials(&referee).remove(0);
    assert_eq!((&stone.soul, stone.joined), (&soul(pact), life[0].at));
    assert_eq!(
        stone.fell,
        "Bran was struck down, and no help came in time."
    );
    referee
        .book
        .record(stone.edits(&stone.fell, " He paid. ").unwrap());
    assert_eq!(memorials(&referee)[0].epitaph, "He paid.");
    referee.book.strike(vec![confirming]);
    assert_eq!(memorials(&referee), []);
}
