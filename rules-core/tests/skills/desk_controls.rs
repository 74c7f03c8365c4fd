//! The roll, the week's close, strictures and the desk's keys, as a referee taps them.

use rules_core::aon::club::ClubFact;
use rules_core::aon::control::{Offer, Said};
use rules_core::aon::desk::inbox::receive_requests;
use rules_core::aon::desk::{
    AskTap, ConductTap, Proposal, RollHeading, RollRow, WeekOutcome, WeekTap,
};
use rules_core::aon::field::FieldFact;
use rules_core::aon::membership::{Request, Wish};
use rules_core::aon::stored::Triage;
use rules_core::aon::{CharacterId, RequestId};
use rules_core::time::Span;

use crate::club::{ASH, BEA, Club, button, labels, swap};

fn perform(club: &mut Club, tap: WeekTap) -> WeekOutcome {
    club.wait();
    tap.perform(&mut club.book)
}

fn close(club: &mut Club) -> WeekOutcome {
    perform(club, WeekTap::closing(&club.state()).tap)
}

fn row(club: &Club, who: CharacterId) -> (&'static str, [bool; 2]) {
    let row = RollRow::of(&club.state(), who, &[]);
    (row.detail, row.marks.map(|(_, chosen)| chosen))
}

fn conduct_offers(club: &Club) -> Vec<Offer<ConductTap>> {
    let state = club.state();
    ConductTap::offers(
        &state,
        ASH,
        &state.conduct_of(ASH)[0],
        club.book.open_week(),
    )
}

#[test]
fn marking_the_unseen_away_spares_those_seen_and_those_asking() {
    let mut club = Club::with("");
    club.swap(ASH, "hardy", "");
    let heading = RollHeading::of(&club.state(), &[BEA]);
    assert_eq!(
        (&*heading.title, heading.all_away),
        ("2 of 2 seen, 0 away", None)
    );
    assert_eq!(
        RollRow::of(&club.state(), BEA, &[BEA]).detail,
        "Request waiting"
    );

    assert_eq!(row(&club, BEA), ("Not seen", [false, false]));
    let all_away = RollHeading::of(&club.state(), &[]).all_away;
    let said = club.tap(&button(all_away, "Mark the 1 not seen as away"));
    assert_eq!(said.words, "1 marked away.");
    assert_eq!(row(&club, ASH), ("Accepted", [true, false]));
    assert_eq!(row(&club, BEA), ("Away", [false, true]));
}

#[test]
fn a_mark_is_recorded_once_and_in_silence() {
    let mut club = Club::with("");
    let marks = RollRow::of(&club.state(), ASH, &[]).marks;
    let here = button(marks.map(|(offer, _)| offer), "Here");
    let said = club.tap(&here);
    assert_eq!((&*said.words, said.entries.len()), ("", 1));
    assert_eq!(row(&club, ASH), ("No swap", [true, false]));
    let stored = club.book.folder().raw();
    assert_eq!(club.tap(&here), Said::default());
    assert_eq!(club.book.folder().raw(), stored);
}

#[test]
fn a_death_in_doubt_holds_up_the_close_until_the_referee_insists() {
    let mut club = Club::with("");
    club.record(FieldFact::set(BEA, Triage::Dying, None));
    club.book.tick(club.book.now() + Span::hours(1));
    let WeekOutcome::Warned { words, anyway } = close(&mut club) else {
        panic!("there was no warning");
    };
    assert_eq!(
        words,
        "Settle Bea first. Dead unless helped earns no week of play."
    );
    assert_eq!(club.state().week, 1);
    // The second tap is on a toast that has outlasted its week.
    for _ in 0..2 {
        assert_eq!(perform(&mut club, anyway.1), WeekOutcome::Closed(1));
        assert_eq!(club.state().week, 2);
    }
}

#[test]
fn a_request_with_no_verdict_holds_up_the_close() {
    let mut club = Club::with("");
    let request = Request {
        id: RequestId(1),
        club: Some(club.book.id()),
        week: 1,
        at: club.book.now(),
        who: BEA,
        name: "Bea".into(),
        wish: Wish::Swap(swap("hardy", "")),
        replaces: Vec::new(),
        key: None,
    };
    receive_requests(&club.book, &[request]);
    let words = "1 player's request has no verdict yet, and would count for next week.";
    let warned = WeekOutcome::Warned {
        words: words.into(),
        anyway: ("Close anyway", WeekTap::CloseAnyway(1)),
    };
    assert_eq!(close(&mut club), warned);
}

#[test]
fn only_the_last_week_closed_reopens_and_that_can_be_undone() {
    let mut club = Club::with("");
    close(&mut club);
    let stale = button(WeekTap::reopening(&club.state(), 1), "Reopen week 1");
    close(&mut club);
    assert_eq!(WeekTap::reopening(&club.state(), 1), None);
    perform(&mut club, stale);
    assert_eq!(club.state().week, 3);

    let reopen = button(WeekTap::reopening(&club.state(), 2), "Reopen week 2");
    let WeekOutcome::Reopened { words, closes } = perform(&mut club, reopen) else {
        panic!("it did not reopen");
    };
    assert_eq!((&*words, club.state().week), ("Week 2 is open again.", 2));
    club.book.put_back(closes);
    assert_eq!(club.state().week, 3);
}

#[test]
fn only_a_player_with_no_referee_ends_their_own_weeks() {
    let mut club = Club::with("hardy");
    assert_eq!(WeekTap::closing_own(&club.state(), ASH), []);
    club.record(ClubFact::PlayAs(ASH));
    for (week, label) in [(1, "I played"), (2, "I missed it")] {
        let tap = button(WeekTap::closing_own(&club.state(), ASH), label);
        let WeekOutcome::Said(said) = perform(&mut club, tap) else {
            panic!("nothing was said");
        };
        assert_eq!(said.words, format!("Week {week} is over."));
        assert_eq!(club.earned(ASH, "hardy"), 1);
    }
    club.join_a_club();
    assert_eq!(WeekTap::closing_own(&club.state(), ASH), []);
}

#[test]
fn a_breach_says_what_it_suspends_and_a_member_cannot_restore_it() {
    let mut club = Club::with("gate-wardens");
    let state = club.state();
    let name = state
        .catalogue
        .stricture_name(&"carry-no-copper".into())
        .to_owned();
    let breach = button(conduct_offers(&club), "Broke it");
    let expected = format!("Ash breaks “{name}”. Suspended: Gate Wardens.");
    assert_eq!(club.tap(&breach).words, expected);
    assert_eq!(club.tap(&breach), Said::default());

    let said = club.tap(&button(conduct_offers(&club), "Restore"));
    assert_eq!(said.words, format!("Ash is restored to “{name}”."));
    club.join_a_club();
    club.tap(&button(conduct_offers(&club), "I broke it"));
    assert!(labels(conduct_offers(&club)).is_empty());
}

#[test]
fn an_ask_can_be_withdrawn_only_while_it_waits() {
    let mut club = Club::with("");
    assert_eq!(AskTap::for_character(&club.state(), ASH), None);
    club.record(club.state().ask_for(ASH, &swap("hardy", ""), None));
    assert_eq!(AskTap::for_the_queue(&club.state()), None);
    let withdraw = button(AskTap::for_character(&club.state(), ASH), "Withdraw");
    assert_eq!(club.tap(&withdraw).words, "The ask is withdrawn.");
    assert!(club.state().desk.waiting.is_empty());
    assert_eq!(club.tap(&withdraw), Said::default());
}

#[test]
fn the_desks_keys_open_as_a_chain_is_picked_and_keep_their_places() {
    let state = Club::with("host-of-the-pale-lady").state();
    let picking = Proposal {
        swap: swap("first-aid", ""),
        replaces: None,
    };
    let [before, after] = [Proposal::default(), picking].map(|proposal| {
        let trees = state.picks_by_tree(ASH, &proposal).into_iter();
        let picks = trees.flat_map(|(_, picks)| picks);
        Vec::from_iter(picks.map(|pick| (pick.skill, pick.caption)))
    });
    assert!(
        before
            .iter()
            .map(|it| &it.0)
            .eq(after.iter().map(|it| &it.0))
    );
    let captions = |id: &str| {
        [&before, &after].map(|all| all.iter().find(|it| it.0.as_str() == id).map(|it| it.1))
    };
    assert_eq!(captions("first-aid"), [Some("Open"), Some("Taking")]);
    assert_eq!(captions("field-surgery"), [Some("Locked"), Some("Open")]);
    assert_eq!(captions("host-of-the-gilded-king"), [Some("Barred"); 2]);
    assert_eq!(captions("host-of-the-pale-lady"), [None; 2]);
    let tree_of = |id| &state.catalogue.skill(id).unwrap().tree;
    assert_eq!(tree_of(&before[0].0), &Some("indirect-right".into()));
}
