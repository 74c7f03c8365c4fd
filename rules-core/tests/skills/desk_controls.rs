//! The roll, strictures and the desk's keys, as a referee taps them.

use rules_core::aon::CharacterId;
use rules_core::aon::control::{Offer, Said};
use rules_core::aon::desk::{AskTap, ConductTap, Proposal, RollHeading, RollRow, Standings};
use rules_core::aon::skills::words::standing_in_short;

use crate::club::{ASH, BEA, Club, button, labels, swap};

fn row(club: &Club, who: CharacterId) -> (&'static str, [bool; 2]) {
    let row = RollRow::of(&club.state(), who, &[]);
    (row.detail, row.marks.map(|(_, chosen)| chosen))
}

fn conduct_offers(club: &Club) -> Vec<Offer<ConductTap>> {
    let state = club.state();
    ConductTap::offers(&state, ASH, &state.conduct_of(ASH)[0])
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
        let trees = Standings::new(&state, ASH, &proposal)
            .picks_by_tree()
            .into_iter();
        let picks = trees.flat_map(|(_, picks)| picks);
        Vec::from_iter(picks.map(|pick| match pick.is_picked {
            true => (pick.skill, "Taking".into()),
            false => (pick.skill, standing_in_short(&pick.standing)),
        }))
    });
    assert!(
        before
            .iter()
            .map(|it| &it.0)
            .eq(after.iter().map(|it| &it.0))
    );
    let captions = |id: &str| {
        [&before, &after].map(|all| {
            all.iter()
                .find(|it| it.0.as_str() == id)
                .map(|it| it.1.as_str())
        })
    };
    assert_eq!(captions("first-aid"), [Some("Open"), Some("Taking")]);
    assert_eq!(
        captions("field-surgery"),
        [Some("Open with 1 more"), Some("Open")]
    );
    assert_eq!(captions("host-of-the-gilded-king"), [Some("Barred"); 2]);
    assert_eq!(captions("host-of-the-pale-lady"), [None; 2]);
    let tree_of = |id| &state.catalogue.skill(id).unwrap().tree;
    assert_eq!(tree_of(&before[0].0), &Some("indirect-right".into()));
}
