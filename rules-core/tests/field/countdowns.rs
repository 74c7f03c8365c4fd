//! With several clocks on one character, every screen counts down to the same thing.

use rules_core::aon::club::ClubFact;
use rules_core::aon::field::{
    Correction, Doing, EndEarlier, FieldFact, FighterTap, Figures, Prospect, words,
};
use rules_core::aon::stored::{ClockName, Triage};
use rules_core::time::Span;

use crate::board::{tile, worst};
use crate::referee::Referee;
use crate::striking_out::with_isolde_treating_wren;

fn record(referee: &mut Referee, fact: FieldFact) {
    referee.book.record(vec![fact.into()]);
}

fn set_clock(referee: &mut Referee, clock: ClockName, seconds: i64) {
    let correction = Correction::Clock(clock, Some(Span::seconds(seconds)));
    record(referee, FieldFact::Correct(referee.who("Wren"), correction));
}

/// With a minute until the poison deals its blow.
fn poisoned(triage: Triage) -> Referee {
    let mut referee = Referee::new();
    let wren = referee.who("Wren");
    record(&mut referee, FieldFact::Give(wren, "poisoned".into()));
    referee.wait(Span::minutes(1));
    referee.tap(&FighterTap(wren, Doing::Becomes(triage)));
    referee
}

#[track_caller]
fn expect_everywhere(referee: &Referee, words: &str, seconds: i64) {
    let at = referee.book.now() + Span::seconds(seconds);
    let count = worst(referee);
    assert_eq!((&*count.words, count.until), (words, Some(at)));
    assert_eq!(before_clock(referee), words);
    assert_eq!(tile(referee, "Wren").clock, Some(Figures::Running(at)));
    assert_eq!(
        Figures::until_worse(&referee.state().field, count.who),
        Some(Figures::Running(at))
    );
}

fn before_clock(referee: &Referee) -> String {
    let worded = words::worded_clock(&referee.state().field, referee.who("Wren"));
    worded.unwrap().0
}

fn warnings(referee: &Referee) -> Vec<String> {
    let mut advice = words::advice(&referee.state(), referee.who("Wren"));
    advice.retain(|it| it.starts_with("Will be"));
    advice
}

#[test]
fn a_wound_does_not_hide_a_death_count() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["wounded"]);
    referee.wait(Span::minutes(3));
    set_clock(&mut referee, ClockName::DeathCount, 240);
    expect_everywhere(&referee, "dead in", 240);
    assert_eq!(warnings(&referee), ["Will be incapacitated in 2:00."]);
    assert_eq!(worst(&referee).danger, Triage::Dying);

    set_clock(&mut referee, ClockName::DeathCount, 30);
    expect_everywhere(&referee, "dead in", 30);
    assert_eq!(warnings(&referee), [""; 0]);
}

#[test]
fn a_poison_that_kills_first_is_counted_and_a_halt_stills_it() {
    let mut referee = poisoned(Triage::Dying);
    expect_everywhere(&referee, "dead in", 60);
    assert_eq!(warnings(&referee), ["Will be dead in 1:00."]);

    referee.fight("Halt");
    referee.wait(Span::minutes(9));
    let still = Figures::Still(Span::minutes(1));
    assert_eq!(tile(&referee, "Wren").clock, Some(still));
    assert_eq!(before_clock(&referee), "held, then dead in");
    assert_eq!(warnings(&referee), ["Will be dead 1:00 after the halt."]);
}

#[test]
fn a_death_that_comes_before_the_death_count_is_said() {
    let mut referee = poisoned(Triage::Incapacitated);
    assert_eq!(tile(&referee, "Wren").note, "Poisoned");
    set_clock(&mut referee, ClockName::Injury, 30);
    assert_eq!(tile(&referee, "Wren").note, "Injury +1");
    set_clock(&mut referee, ClockName::DeathCount, 240);
    expect_everywhere(&referee, "dead in", 60);
    assert_eq!(
        warnings(&referee),
        ["Will be dying in 0:30.", "Will be dead in 1:00."]
    );
}

#[test]
fn a_wound_that_the_fight_holds_does_not_hide_a_poison() {
    let mut referee = poisoned(Triage::Incapacitated);
    let fight = FieldFact::FightStarts(vec![referee.who("Wren")]);
    record(&mut referee, fight);
    set_clock(&mut referee, ClockName::Injury, 30);
    expect_everywhere(&referee, "dying in", 60);
    assert_eq!(
        warnings(&referee),
        [
            "Will be dying in 1:00.",
            "Will be dying 0:30 after the fight."
        ]
    );
}

#[test]
fn a_status_that_ends_in_a_death_count_is_counted_to_the_death() {
    let mut referee = Referee::new();
    let doomed =
        r#"{"status": {"id": "doomed", "name": "doomed", "lasts": "1:00", "then": "death-count"}}"#;
    let doomed = ClubFact::Define(serde_json::from_str(doomed).unwrap());
    referee.book.record(vec![doomed.into()]);
    let doom = FieldFact::Give(referee.who("Wren"), "doomed".into());
    record(&mut referee, doom);
    expect_everywhere(&referee, "dead in", 360);
    assert_eq!(tile(&referee, "Wren").note, "Doomed");
    assert_eq!(warnings(&referee), ["Will be dead in 6:00."]);
}

#[test]
fn a_patient_is_counted_by_the_clock_of_a_medic_who_will_let_go() {
    let mut referee = with_isolde_treating_wren();
    let (wren, isolde) = (referee.who("Wren"), referee.who("Isolde"));
    referee.tap(&FighterTap(isolde, Doing::Becomes(Triage::Wounded)));
    let soon = Correction::Clock(ClockName::Injury, Some(Span::minutes(1)));
    record(&mut referee, FieldFact::Correct(isolde, soon));
    assert_eq!(tile(&referee, "Wren").note, "Under treatment");
    assert!(referee.row("Wren").besides.starts_with("under treatment"));
    assert_eq!(before_clock(&referee), "incapacitated in");

    // Two referees' records can leave one of them halted alone.
    let halting = |who| {
        let mut referee = referee.copy();
        record(&mut referee, FieldFact::Halt(vec![who]));
        warnings(&referee)
    };
    assert_eq!(halting(wren), ["Will be incapacitated in 1:00."]);
    assert_eq!(
        halting(isolde),
        ["Will be incapacitated 1:00 after the halt."]
    );
}

#[test]
fn ending_a_fight_earlier_foresees_the_next_change_before_a_death_count() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["through", "head"]);
    set_clock(&mut referee, ClockName::DeathCount, 600);
    let ending = EndEarlier(referee.book.now());
    referee.wait(Span::minutes(2));
    let prospect = Prospect::of(&referee.state(), &ending.replay(&referee.book));
    let wren = (prospect.on_a_clock.iter()).find(|it| it.who == referee.who("Wren"));
    assert_eq!(wren.unwrap().detail, "incapacitated in 3:00");
}

#[test]
fn a_halt_leaves_the_dying_before_those_who_are_past_help() {
    let mut referee = Referee::new();
    referee.enter("Isolde", &["dead"]);
    referee.enter("Wren", &["dying"]);
    referee.fight("Halt");
    let order = referee.state().players_by_urgency();
    assert_eq!(order.first(), Some(&referee.who("Wren")));
    assert_eq!(order.last(), Some(&referee.who("Isolde")));
}
