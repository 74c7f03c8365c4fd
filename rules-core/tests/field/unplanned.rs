//! Encounters that nobody wrote.

use rules_core::aon::adventures::{NextStep, OutlineTap, StepTap, Strip};
use rules_core::time::Span;

use crate::referee::Referee;

fn running() -> Referee {
    let mut referee = Referee::new();
    referee.tap(&OutlineTap::Begin(referee.state().adventures.all[0].id));
    referee
}

fn strip(referee: &Referee) -> (String, String) {
    let Strip { title, detail } = Strip::of(&referee.state()).unwrap();
    (title, detail)
}

pub fn next_step(referee: &mut Referee) {
    let Some(NextStep::Tap(offer)) = NextStep::of(&referee.state(), false) else {
        panic!()
    };
    referee.tap(&offer.tap);
}

#[test]
fn it_comes_next_in_the_adventure_which_then_carries_on() {
    let mut referee = running();
    referee.tap(&StepTap::skip(&referee.state()).unwrap().tap);
    referee.make_up(&["cultist"], true, "Fight 1 monster");
    referee.fight("End fight");
    let said = referee.make_up(&["husk", "whisperer", "husk"], true, "Fight 3 monsters");
    assert_eq!(said, "The fight with 2 × Husk and 1 × Whisperer is on.");
    assert_eq!(
        strip(&referee),
        ("2 × Husk and 1 × Whisperer".into(), "Then: The Ford".into())
    );
    assert!(referee.sees("Husk 2").is_fighting() && referee.sees("Wren").is_fighting());
    referee.fight("End fight");
    next_step(&mut referee);
    assert_eq!(strip(&referee).0, "The Ford");
    assert_eq!(referee.state().session.monsters, []);
}

#[test]
fn two_referees_who_each_make_it_up_get_one() {
    let mut ours = running();
    let mut theirs = ours.colleague();
    ours.make_up(&["husk", "whisperer"], true, "Fight 2 monsters");
    theirs.wait(Span::seconds(6));
    theirs.make_up(&["whisperer", "husk"], true, "Fight 2 monsters");
    ours.take_from(&theirs);
    let state = ours.state();
    assert_eq!(
        (
            state.adventures.all[0].encounters.len(),
            state.session.monsters.len()
        ),
        (5, 2)
    );
    assert_eq!(ours.findings(), [""; 0]);
}

#[test]
fn outside_an_adventure_it_is_a_fight_and_in_a_fight_it_is_more_monsters() {
    let mut referee = Referee::new();
    referee.make_up(&["husk"], false, "Fight 1 monster");
    assert!(referee.sees("Wren").is_fighting() && referee.state().session.monsters.is_empty());
    referee.make_up(&["husk"; 2], false, "Track 2 monsters");
    assert_eq!(referee.state().session.monsters.len(), 2);
}

#[test]
fn monsters_that_come_in_mid_fight_join_it() {
    let mut referee = Referee::new();
    referee.fight("Start fight");
    let started = referee.state().session.fights.clone();
    referee.make_up(&["husk"], false, "Track 1 monster");
    assert!(referee.sees("Husk 1").is_fighting());
    assert_eq!(referee.findings(), [""; 0]);
    referee.fight("End fight");
    assert!(!referee.sees("Husk 1").is_fighting() && referee.state().session.fights != started);
}
