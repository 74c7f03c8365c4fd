use rules_core::aon::CharacterId;
use rules_core::aon::field::{
    AllWereHelped, ChangeParty, EndSession, LifeInDoubt, NewDay, PartyPicks, Unsettled, WalkIn,
    WalkInError,
};
use rules_core::time::Span;

use crate::referee::{Referee, TODAY, labelled, labels};

fn doubts(referee: &Referee) -> Vec<LifeInDoubt> {
    LifeInDoubt::deaths(&referee.state(), |_| "Friday".into(), |_| "19:05".into())
}

#[test]
fn a_session_ends_only_once_those_in_danger_are_settled() {
    let mut referee = Referee::new();
    referee.enter("Bran", &["dead"]);
    referee.enter("Wren", &["wounded"]);
    referee.enter("Maud", &["dying"]);
    let (end, unsettled) = (
        EndSession(TODAY.into()),
        ["Wren", "Maud"].map(|it| referee.who(it)),
    );
    assert_eq!(referee.book.tap(&end), Err(Unsettled(unsettled.into())));
    let help = AllWereHelped::offer(&referee.state()).unwrap();
    assert_eq!(referee.tap(&help.tap), "All were helped in time.");
    assert_eq!(AllWereHelped::offer(&referee.state()), None);
    assert_eq!(EndSession::deaths(&referee.state()), ["Bran stays dead."]);
    assert_eq!(
        referee.tap(&end),
        "Session ended, with a new day for the party."
    );
    assert!(!referee.state().session.is_on());
}

#[test]
fn a_death_by_the_clock_is_asked_about_until_it_is_answered() {
    for (answer, is_dead) in [("Was helped", false), ("Confirm", true)] {
        let mut referee = Referee::new();
        referee.enter("Wren", &["dying"]);
        let in_danger = LifeInDoubt::of(&referee.state(), referee.who("Wren"), |_| String::new());
        assert_eq!(labels(in_danger.unwrap().answers), ["Was helped", "Died"]);
        referee.wait(Span::minutes(5));
        let doubt = doubts(&referee).remove(0);
        assert_eq!(
            doubt.question,
            "Wren is dead unless helped: the clock ran out at 19:05."
        );
        referee.tap(&labelled(doubt.answers, answer));
        assert_eq!(
            (referee.sees("Wren").is_dead(), doubts(&referee)),
            (is_dead, vec![])
        );
    }
}

#[test]
fn a_death_that_a_new_day_overruled_is_asked_about() {
    for (answer, is_dead) in [("Keep alive", false), ("Did die", true)] {
        let mut referee = Referee::new();
        referee.tap(&NewDay(referee.who("Wren"), TODAY.into()));
        referee.enter("Wren", &["more", "1:00", "Back to the pad", "dead"]);
        let doubt = doubts(&referee).remove(0);
        assert!(
            doubt
                .question
                .starts_with("Wren died on Friday at 19:05 by the record")
        );
        referee.tap(&labelled(doubt.answers, answer));
        assert_eq!(
            (referee.sees("Wren").is_dead(), doubts(&referee)),
            (is_dead, vec![])
        );
    }
}

#[test]
fn nobody_in_danger_is_taken_out_of_the_party() {
    let mut referee = Referee::new();
    let (wren, edda) = (referee.who("Wren"), referee.who("Edda"));
    referee.enter("Wren", &["wounded"]);
    let mut picks = PartyPicks::of(&referee.state());
    picks.toggle(wren);
    picks.toggle(edda);
    let (change, tap) = (
        picks.change(&referee.state()),
        ChangeParty(picks, TODAY.into()),
    );
    assert_eq!((change.is_offered, change.unsettled), (false, vec![wren]));
    assert!(referee.book.tap(&tap).is_err());
    referee.enter("Wren", &["shaken"]);
    assert!(referee.tap(&tap).starts_with("Edda"));
    let party = referee.state().session.party.clone();
    assert!(party.contains(&edda) && !party.contains(&wren));
}

#[test]
fn a_session_starts_with_at_least_one_player() {
    let mut referee = Referee::new();
    referee.tap(&EndSession(TODAY.into()));
    let (state, mut picks) = (referee.state(), PartyPicks::of(&referee.state()));
    assert!(!picks.change(&state).is_offered);
    picks.toggle(referee.who("Wren"));
    assert_eq!(picks.change(&state).label, "Start with 1 player");
    let everyone = PartyPicks::everyone(&state).unwrap().tap;
    picks.add(&everyone);
    referee.tap(&ChangeParty(picks, TODAY.into()));
    assert_eq!(referee.state().session.party, everyone);
}

#[test]
fn a_walk_in_needs_a_name_of_their_own_and_brings_those_already_picked() {
    let mut referee = Referee::new();
    let edda = referee.who("Edda");
    let named = |name: &str| WalkIn {
        build: None,
        who: CharacterId(1),
        name: name.into(),
        with: vec![edda],
    };
    assert_eq!(
        referee.book.tap(&named("wren")),
        Err(WalkInError::NameTaken("Wren".into()))
    );
    assert_eq!(referee.tap(&named(" Ash ")), "Ash joined the session.");
    assert!(
        referee
            .state()
            .session
            .party
            .ends_with(&[edda, CharacterId(1)])
    );
}
