//! Ask, which is the pad with nothing recorded.

use rules_core::aon::field::{Pad, PadTap};
use rules_core::aon::practice::{Ask, Ground, Mortal};
use rules_core::time::Span;

use crate::referee::{Referee, labelled};

fn tap(ask: &mut Ask, labels: &[&str]) -> String {
    for label in labels {
        ask.tap(labelled(ask.pad().offers(ask.campaign()), label));
    }
    ask.pad().readout().unwrap().headline.clone()
}

#[test]
fn asking_about_someone_gives_the_ruling_that_their_pad_would() {
    let mut referee = Referee::new();
    referee.enter("Bran", &["through", "left arm"]);
    for name in ["Bran", "Wren", "Maud"] {
        for labels in [
            &["cleave", "left arm", "torso"][..],
            &["dying", "treat"],
            &["venom", "head"],
        ] {
            let mut ask = Ask::about(&referee.state(), referee.who(name)).unwrap();
            let real = referee.copy().enter(name, labels);
            assert_eq!(tap(&mut ask, labels), real.readout().unwrap().headline);
        }
    }
}

#[test]
fn a_question_can_be_undone_and_is_answered_with_no_session_on() {
    let mut ask = Ask::about_a(Mortal::Plain, &Ground::default()).unwrap();
    assert_eq!(
        tap(&mut ask, &["double", "head"]),
        "DOUBLE, head: incapacitated."
    );
    assert_eq!(
        tap(&mut ask, &["Undo", "left leg"]),
        "DOUBLE, left leg: wounded."
    );

    let mut referee = Referee::new();
    referee.wait(Span::hours(20));
    assert!(referee.state().is_left_on());
    let mut ask = Ask::about(&referee.state(), referee.who("Wren")).unwrap();
    assert_eq!(tap(&mut ask, &["dying"]), "Now dying in the torso.");
}

#[test]
fn the_pad_passes_to_the_next_character_with_nothing_chosen() {
    let mut referee = Referee::new();
    let mut pad = referee.enter("Bran", &["single", "torso"]);
    assert!(!pad.tap(PadTap::Turn(referee.who("Wren")), &mut referee.book));
    let (state, fresh) = (referee.state(), Pad::new(referee.who("Wren")));
    assert_eq!(
        (pad.who(), pad.prompt(&state)),
        (fresh.who(), fresh.prompt(&state))
    );
    assert_eq!(pad.undo_offer(), None);
}
