//! A session that nobody ended.

use rules_core::aon::chronicle::Chronicle;
use rules_core::aon::desk::CloseSheet;
use rules_core::aon::field::{EndSession, FieldFact, FightTap, LeftOn, LeftOnTap, Pad};
use rules_core::aon::stored::Triage;
use rules_core::exchange::findings;
use rules_core::journal::{Act, Entry, EntryId, Game, WriterId};
use rules_core::time::{Span, Timestamp};

use crate::one_session::start;
use crate::referee::{Referee, TODAY, labelled, labels};

const WEEK: Span = Span::hours(7 * 24);
const ENDED: &str = "It ended on Friday at 19:05";

fn asked(referee: &Referee) -> Option<LeftOn> {
    LeftOn::of(&referee.state(), |_| "Friday".into(), |_| "19:05".into())
}

fn answer(referee: &mut Referee, label: &str) -> String {
    referee.tap(&labelled(asked(referee).unwrap().answers, label))
}

/// Maud has spent a use, and the fight holds Wren's wound. Tells when that was.
fn left_in_a_fight() -> (Referee, Timestamp) {
    let mut referee = Referee::new();
    referee.enter(
        "Maud",
        &["Strikedown with Well Sprites (3 left)", "Someone else"],
    );
    referee.enter("Wren", &["incapacitated"]);
    let then = referee.book.now();
    referee.wait(WEEK);
    (referee, then)
}

fn has_all_uses(referee: &Referee) -> bool {
    let mauds = Pad::abilities(&referee.state(), referee.who("Maud"));
    labels(mauds).contains(&"Cure with Well Sprites (3 left)".into())
}

#[test]
fn it_asks_after_eight_quiet_hours_and_again_eight_after_it_is_said_to_be_on() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["shaken"]);
    for _ in 0..2 {
        referee.wait(Span::hours(8) - Span(1));
        assert_eq!(asked(&referee), None);
        let due = referee.book.now() + Span(1);
        assert_eq!(referee.state().next_change(), Some(due));
        referee.wait(Span(1));
        assert_eq!(
            answer(&mut referee, "It is still on"),
            "The session is still on."
        );
    }
    assert!(referee.state().session.is_on());
}

#[test]
fn ending_it_brings_back_daily_uses_kills_nobody_and_keeps_its_own_date() {
    let (mut referee, then) = left_in_a_fight();
    assert!(!has_all_uses(&referee));
    assert_eq!(
        asked(&referee).unwrap().question,
        "A session is still on. It was last played on Friday at 19:05. Ending it will heal \
         Wren, so first say if anyone died."
    );
    answer(&mut referee, ENDED);
    referee.wait(Span::hours(1));
    assert!(has_all_uses(&referee) && !referee.state().session.is_on());
    assert_eq!(referee.sees("Wren").triage(), Triage::Fine);
    let session = Chronicle::of(&referee.book).sessions.pop().unwrap();
    assert_eq!((session.ended, asked(&referee)), (Some(then), None));
}

#[test]
fn someone_who_died_in_it_died_on_its_date() {
    let (mut referee, then) = left_in_a_fight();
    answer(&mut referee, "Wren died then");
    answer(&mut referee, ENDED);
    assert_eq!(referee.sees("Wren").death.map(|it| it.at), Some(then));
}

#[test]
fn a_clock_that_ran_out_meanwhile_keeps_its_date_and_its_doubt() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["dying"]);
    let due = referee.book.now() + Span::minutes(5);
    referee.wait(WEEK);
    answer(&mut referee, ENDED);
    let wren = referee.sees("Wren");
    assert!(wren.is_dead_unless_helped() && wren.death.unwrap().at == due);
    referee.enter("Wren", &["Was helped"]);
    assert_eq!(referee.sees("Wren").triage(), Triage::Fine);
}

#[test]
fn its_fight_cannot_be_ended_today() {
    let (mut referee, _) = left_in_a_fight();
    assert_eq!(FightTap::offers(&referee.state()), []);
    assert_eq!(
        referee.tap(&FightTap::End),
        "The session was left on, so first say whether it ended."
    );
    referee.enter("Wren", &["more", "Leave the fight"]);
    referee.wait(Span::hours(1));
    assert_eq!(referee.sees("Wren").triage(), Triage::Incapacitated);
}

#[test]
fn an_older_entry_ends_its_fight_as_it_always_did() {
    let (mut referee, _) = left_in_a_fight();
    let id = EntryId {
        writer: WriterId(9),
        number: 1,
    };
    let ends = FieldFact::FightEnds(referee.state().on_field());
    let entry = Entry::new(id, referee.book.now(), Act::Fact(ends.into()));
    referee
        .book
        .import(vec![Entry { format: 0, ..entry }])
        .unwrap();
    referee.wait(Span::hours(1));
    assert!(referee.sees("Wren").is_dead_unless_helped());
}

#[test]
fn end_session_gives_it_its_own_date_too() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["shaken"]);
    let then = referee.book.now();
    referee.wait(WEEK);
    referee.tap(&EndSession(TODAY.into()));
    let session = Chronicle::of(&referee.book).sessions.pop().unwrap();
    assert_eq!(session.ended, Some(then));
}

#[test]
fn closing_a_week_can_ask_about_a_session_however_lately_it_was_played() {
    let mut referee = Referee::new();
    let at_closing = |it: &Referee| LeftOn::at_closing(&it.state(), |_| "".into(), |_| "".into());
    let ended = at_closing(&referee).unwrap().answers.remove(0).tap;
    assert!(matches!(ended, LeftOnTap::Ended { .. }) && asked(&referee).is_none());
    assert!(CloseSheet::of(&referee.book).session.is_some());
    referee.tap(&ended);
    assert!(CloseSheet::of(&referee.book).session.is_none() && at_closing(&referee).is_none());
}

#[test]
fn a_late_answer_does_not_end_the_session_that_a_colleague_has_since_started() {
    let (mut sam, _) = left_in_a_fight();
    let mut jo = sam.colleague();
    answer(&mut jo, ENDED);
    start(&mut jo, &["Maud", "Wren"]);
    jo.enter("Wren", &["through", "left arm"]);
    sam.wait(Span::minutes(5));
    answer(&mut sam, ENDED);
    sam.take_from(&jo);
    assert_eq!(sam.state().session.party, jo.state().session.party);
    assert_eq!(sam.sees("Wren").triage(), Triage::Wounded);
    assert_eq!(findings(&sam.book), []);
}

#[test]
fn a_start_ends_a_session_that_a_colleague_left_on_unknown_to_this_phone() {
    let mut sam = Referee::new();
    sam.tap(&EndSession(TODAY.into()));
    let mut jo = sam.colleague();
    start(&mut sam, &["Maud", "Wren"]);
    sam.enter(
        "Maud",
        &["Strikedown with Well Sprites (3 left)", "Someone else"],
    );
    sam.enter("Wren", &["incapacitated"]);
    let sessions = Chronicle::of(&sam.book).sessions.len();
    jo.wait(WEEK);
    start(&mut jo, &["Maud"]);
    jo.take_from(&sam);
    assert_eq!(jo.state().session.party, [jo.who("Maud")]);
    assert!(has_all_uses(&jo) && jo.sees("Wren").triage() == Triage::Fine);
    assert_eq!(Chronicle::of(&jo.book).sessions.len(), sessions + 1);
}
