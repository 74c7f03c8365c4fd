//! Stretches of play that cross several controls.

use rules_core::aon::field::{EndSession, Figures, LifeInDoubt, Tile};
use rules_core::aon::stored::Triage;
use rules_core::time::Span;

use crate::referee::{Referee, TODAY, labelled};

#[test]
fn a_first_call_holds_the_clock_of_someone_else_who_is_then_wounded() {
    let mut referee = Referee::new();
    referee.enter("Bran", &["single", "torso"]);
    referee.enter("Wren", &["wounded"]);
    let (wren, tiles) = (referee.who("Wren"), Tile::all(&referee.state()));
    let tile = tiles.iter().find(|it| it.who == wren).unwrap();
    assert_eq!(tile.note, "Clock held");
    assert_eq!(tile.clock, Some(Figures::Still(Span::minutes(5))));
}

#[test]
fn six_encounters_of_outcomes_and_a_bandage_never_entered_kill_nobody() {
    let mut referee = Referee::new();
    let party = ["Bran", "Wren", "Maud"];
    for encounter in 0..6 {
        let hurt = party[encounter % 3];
        let state = ["wounded", "incapacitated"][encounter % 2];
        referee.fight("Start fight");
        referee.wait(Span::seconds(90));
        referee.enter(hurt, &[state, "left leg"]);
        referee.fight("End fight");
        referee.wait(Span::minutes(2));
        if encounter != 3 {
            referee.enter(hurt, &["shaken"]);
        }
        referee.fight("Rest all");
        referee.wait(Span::minutes(15));
    }
    assert!(referee.sees("Bran").is_dead_unless_helped());
    let end = EndSession(TODAY.into());
    assert!(referee.book.tap(&end).is_err());

    let doubt = LifeInDoubt::of(&referee.state(), referee.who("Bran"), |_| String::new());
    referee.tap(&labelled(doubt.unwrap().answers, "Was helped"));
    referee.tap(&end);
    assert_eq!(party.map(|it| referee.sees(it).triage()), [Triage::Fine; 3]);
}
