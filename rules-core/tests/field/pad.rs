use rules_core::aon::combat::Timer;
use rules_core::aon::field::{Extra, Pad, PadTap};
use rules_core::aon::stored::{Harm, Location, Triage};
use rules_core::time::Span;

use crate::referee::{Referee, labelled, labels};

fn headline(pad: &Pad) -> &str {
    &pad.readout().unwrap().headline
}

fn has_line(pad: &Pad, start: &str) -> bool {
    (pad.readout().unwrap().lines.iter()).any(|line| line.words.starts_with(start))
}

#[test]
fn an_aimed_call_waits_for_its_place_and_then_repeats_in_one_tap() {
    let mut referee = Referee::new();
    let mut pad = referee.enter("Wren", &["head", "through"]);
    assert_eq!(pad.readout(), None);
    assert_eq!(
        pad.prompt(&referee.state()),
        "THROUGH: tap where it landed."
    );
    referee.go_on(&mut pad, &["left arm"]);
    assert_eq!(headline(&pad), "THROUGH, left arm: wounded.");
    referee.go_on(&mut pad, &["left arm", "left arm"]);
    assert_eq!(
        referee.sees("Wren").harm(Location::LeftArm),
        Harm::Incapacitated
    );
}

#[test]
fn a_tap_tells_whether_it_changed_the_journal() {
    let mut referee = Referee::new();
    let mut pad = Pad::new(referee.who("Wren"));
    let changed = ["single", "torso", "Why", "Undo", "Put back"].map(|label| {
        pad.tap(
            labelled(pad.offers(&referee.state()), label),
            &mut referee.book,
        )
    });
    assert_eq!(changed, [false, true, false, true, true]);
}

#[test]
fn one_undo_takes_back_a_call_and_the_fight_that_it_began() {
    let mut referee = Referee::new();
    let before = referee.sees("Isolde");
    let mut pad = referee.enter("Isolde", &["through", "torso"]);
    assert!(referee.sees("Bran").is_fighting());
    referee.go_on(&mut pad, &["Undo"]);
    assert_eq!(headline(&pad), "Undone: THROUGH on Isolde, torso.");
    assert_eq!(
        (referee.state().fight_clock(), referee.sees("Isolde")),
        (None, before)
    );
    referee.go_on(&mut pad, &["Put back"]);
    assert_eq!(referee.sees("Isolde").triage(), Triage::Wounded);
}

#[test]
fn a_blow_that_starts_a_fight_is_told_of_its_target_and_not_of_a_resting_bystander() {
    let mut referee = Referee::new();
    referee.fight("Rest all");
    let pad = referee.enter("Isolde", &["through", "left arm"]);
    assert_eq!(headline(&pad), "THROUGH, left arm: wounded.");
    let rests = "Bran, Wren, Osric, Maud, Tamsin, Corvin and Hob: Their rest is lost.";
    assert!(has_line(&pad, rests) && has_line(&pad, "A fight starts, for the whole party."));
}

#[test]
fn an_entry_dated_earlier_is_told_as_the_clocks_have_left_it() {
    let mut referee = Referee::new();
    let pad = referee.enter("Wren", &["more", "10:00", "Back to the pad", "dying"]);
    assert_eq!(headline(&pad), "Now dead.");
}

#[test]
fn a_patient_who_is_let_go_and_then_struck_is_said_to_be_only_what_they_are() {
    let mut referee = Referee::new();
    let by_isolde = ["more", "Isolde", "Back to the pad"];
    let mut pad = referee.enter("Wren", &["incapacitated"]);
    referee.go_on(
        &mut pad,
        &[&by_isolde[..], &["treat"], &by_isolde, &["through"]].concat(),
    );
    let state = referee.state();
    assert_eq!(
        pad.aim(&state).unwrap().preview(Location::Head, &state),
        "dying"
    );
    referee.go_on(&mut pad, &["head"]);
    assert_eq!(headline(&pad), "THROUGH, head: dying.");
    assert!(has_line(&pad, "Wren: ") && !has_line(&pad, "Wren is"));
}

#[test]
fn a_preview_allows_for_a_medic_who_lets_go_in_order_to_strike() {
    let mut referee = Referee::new();
    let by_isolde = ["more", "Isolde", "Back to the pad"];
    let taps = [
        &["incapacitated"],
        &by_isolde[..],
        &["treat"],
        &by_isolde,
        &["more", "negate", "Back to the pad", "single"],
    ];
    let mut pad = referee.enter("Wren", &taps.concat());
    let state = referee.state();
    assert_eq!(
        pad.aim(&state).unwrap().preview(Location::Head, &state),
        "incapacitated"
    );
    referee.go_on(&mut pad, &["head"]);
    assert_eq!(headline(&pad), "SINGLE: incapacitated.");
}

#[test]
fn only_a_line_with_a_warning_or_a_refusal_warns() {
    let mut referee = Referee::new();
    let warnings = |pad: &Pad| -> Vec<_> {
        let lines = pad.readout().unwrap().lines.iter();
        lines
            .filter(|it| it.warns)
            .map(|it| it.words.clone())
            .collect()
    };
    let pad = referee.enter("Osric", &["more", "Wren", "slay"]);
    assert_eq!(
        warnings(&pad),
        ["Wren: The caller has no skill that gives this call."]
    );
    assert_eq!(warnings(&referee.enter("Osric", &["heal"])).len(), 1);
}

#[test]
fn placing_an_injury_moves_it_and_keeps_its_clock() {
    let mut referee = Referee::new();
    let mut pad = referee.enter("Wren", &["wounded"]);
    referee.wait(Span::seconds(20));
    referee.go_on(&mut pad, &["left arm"]);
    let wren = referee.sees("Wren");
    assert_eq!(wren.harm(Location::Torso), Harm::Sound);
    assert_eq!(wren.harm(Location::LeftArm), Harm::Wounded);
    assert_eq!(
        wren.left(Timer::Injury, referee.book.now()),
        Some(Span::seconds(280))
    );
}

#[test]
fn a_blow_said_to_be_from_the_last_fight_restarts_nothing_and_so_with_the_next() {
    let mut referee = Referee::new();
    referee.fight("Start fight");
    referee.wait(Span::minutes(1));
    referee.fight("End fight");
    referee.wait(Span::minutes(1));
    let mut pad = referee.enter("Wren", &["through", "left leg"]);
    assert!(referee.sees("Bran").is_fighting());
    referee.go_on(&mut pad, &["Part of the last fight", "right leg"]);
    let (state, wren) = (referee.state(), referee.sees("Wren"));
    assert_eq!(
        (state.fight_clock(), wren.harm(Location::RightLeg)),
        (None, Harm::Wounded)
    );
    assert_eq!(
        wren.left(Timer::Injury, referee.book.now()),
        Some(Span::minutes(5))
    );
    assert!(wren.is_running(Timer::Injury) && pad.aim(&state).is_some());
    pad.tap(PadTap::Turn(referee.who("Bran")), &mut referee.book);
    referee.go_on(&mut pad, &["single", "torso"]);
    assert!(referee.state().fight_clock().is_some());
}

#[test]
fn a_late_blow_lands_now_on_the_character_as_they_are() {
    let mut referee = Referee::new();
    referee.fight("Start fight");
    referee.enter("Wren", &["wounded"]);
    referee.fight("End fight");
    referee.wait(Span::minutes(1));
    referee.enter("Wren", &["heal"]);
    referee.fight("Rest all");
    referee.wait(Span::minutes(4));
    let mut pad = Pad::for_late_blows(referee.who("Wren"));
    referee.go_on(&mut pad, &["through", "left leg"]);
    let wren = referee.sees("Wren");
    assert_eq!(
        pad.readout().unwrap().headline,
        "THROUGH, left leg: wounded."
    );
    assert_eq!(wren.triage(), Triage::Wounded);
    assert_eq!(
        wren.left(Timer::Injury, referee.book.now()),
        Some(Span::minutes(5))
    );
    assert_eq!(referee.state().fight_clock(), None);
    assert!(referee.sees("Bran").has(Timer::Rest));
    referee.wait(Span::minutes(5));
    assert_eq!(referee.sees("Wren").triage(), Triage::Incapacitated);
}

#[test]
fn an_undone_state_cannot_be_placed() {
    let mut referee = Referee::new();
    let before = referee.sees("Wren");
    referee.enter("Wren", &["dying", "Undo", "head"]);
    assert_eq!(referee.sees("Wren"), before);
}

#[test]
fn a_caller_stays_for_the_same_call_and_a_reply_does_not() {
    let mut referee = Referee::new();
    let mut pad = referee.enter(
        "Wren",
        &["more", "Bran", "resist", "Back to the pad", "cleave"],
    );
    let prompt = "CLEAVE · by Bran · “resist”: tap where it landed.";
    assert_eq!(pad.prompt(&referee.state()), prompt);
    referee.go_on(&mut pad, &["left arm"]);
    assert_eq!(
        pad.prompt(&referee.state()),
        "CLEAVE · by Bran: tap where it landed."
    );
    referee.go_on(&mut pad, &["single"]);
    assert_eq!(pad.prompt(&referee.state()), "SINGLE: tap where it landed.");
}

#[test]
fn a_healer_who_is_named_afterwards_spends_one_use_on_one_cure() {
    let mut referee = Referee::new();
    let mut pad = referee.enter("Bran", &["wounded", "cure"]);
    let cured = referee.sees("Bran").body;
    referee.go_on(&mut pad, &["By Maud, Well Sprites (3 left)"]);
    assert_eq!(
        (referee.sees("Bran").body, pad.amendments()),
        (cured, &[][..])
    );
    let mauds = Pad::new(referee.who("Maud")).doings(&referee.state());
    assert!(labels(mauds).contains(&"Cure with Well Sprites (2 left)".into()));
}

#[test]
fn a_mass_call_needs_a_target_and_takes_a_reply_for_each() {
    let mut referee = Referee::new();
    let mut pad = referee.enter("Bran", &["mass", "Bran"]);
    assert_eq!(
        (pad.extra(), pad.mass_calls(&referee.state())),
        (Some(Extra::Mass), vec![])
    );
    referee.go_on(&mut pad, &["Isolde", "Osric", "negate", "fear"]);
    assert!(has_line(&pad, "Isolde: Negate cancels the call."));
    assert!(has_line(&pad, "Osric: Now afraid."));
    assert_eq!(pad.extra(), None);
}

#[test]
fn an_aim_changes_with_its_call_and_its_target_and_not_with_time_or_others() {
    let mut referee = Referee::new();
    let mut pad = referee.enter("Wren", &["single"]);
    let first = pad.aim(&referee.state());
    referee.wait(Span::seconds(5));
    referee.enter("Bran", &["wounded"]);
    assert_eq!(pad.aim(&referee.state()), first);
    referee.enter("Wren", &["wounded"]);
    let second = pad.aim(&referee.state());
    pad.tap(PadTap::Caller(Some(referee.who("Bran"))), &mut referee.book);
    assert!(first != second && second != pad.aim(&referee.state()));
}
