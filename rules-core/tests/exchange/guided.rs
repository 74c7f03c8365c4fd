//! The guided exchange, and how many frames it takes.

use proptest::prelude::*;
use rules_core::aon::CharacterId;
use rules_core::aon::stored::Triage;
use rules_core::exchange::*;
use rules_core::journal::{EntryId, IdSet, WriterId};
use rules_core::time::Span;

use crate::phone::{CLUB, Dice, Phone, Side, meet, trade};
use crate::*;

/// Two referees who match, after many page loads.
fn after_a_season(page_loads: usize) -> (Phone, Phone) {
    let mut ours = club();
    let mut entries = Vec::new();
    for number in 0..page_loads as u64 {
        let mut visit = Phone::with(
            100 + number % 3,
            CLUB,
            Span::ZERO,
            ours.time - Span::hours(9),
        );
        (0..number / 3).for_each(|_| visit.restart());
        (0..1 + number % 7).for_each(|_| _ = visit.record(set(WREN, Triage::Fine)));
        entries.extend(visit.book.parcel(visit.book.held()).entries);
    }
    ours.book.import(entries).unwrap();
    assert!(ours.book.held().runs().count() > page_loads);
    let theirs = ours.colleague(2, Span::ZERO);
    (ours, theirs)
}

#[test]
fn each_phone_gets_what_it_lacks_and_both_know_it() {
    let mut ours = club();
    let mut theirs = ours.colleague(2, Span::ZERO);
    ours.record(set(BRAN, Triage::Wounded));
    theirs.record(set(WREN, Triage::Shaken));
    assert_eq!(only_here(&theirs.book).len(), 1);
    assert_eq!(meet(&mut ours, &mut theirs).len(), 4);
    assert_eq!(
        (triage(&theirs, BRAN), triage(&ours, WREN)),
        (Triage::Wounded, Triage::Shaken)
    );
    assert!(only_here(&ours.book).is_empty() && only_here(&theirs.book).is_empty());
    assert_eq!(meet(&mut ours, &mut theirs).len(), 2);
}

#[test]
fn entries_count_as_only_here_until_the_other_phone_is_seen_to_hold_them() {
    let mut ours = club();
    let mut theirs = ours.colleague(2, Span::ZERO);
    theirs.record(set(WREN, Triage::Shaken));
    trade(&mut ours, &mut theirs, 2, 0);
    assert_eq!(triage(&ours, WREN), Triage::Shaken);
    assert_eq!(only_here(&theirs.book).len(), 1);
}

#[test]
fn a_wiped_phone_is_rebuilt_from_a_colleagues() {
    let mut ours = club();
    let mut wiped = Phone::with(2, CLUB, Span::ZERO, ours.time);
    meet(&mut ours, &mut wiped);
    assert_eq!(wiped.state().roster(), ours.state().roster());
}

#[test]
fn an_entry_made_in_mid_exchange_is_never_called_a_match() {
    let mut ours = club();
    let mut theirs = ours.colleague(2, Span::ZERO);
    let (mut a, mut b, dice) = (Side::of(&mut ours), Side::of(&mut theirs), &mut Dice(1));
    a.show(&mut b, 0, dice);
    a.phone.record(set(BRAN, Triage::Dying));
    b.show(&mut a, 0, dice);
    assert_eq!(a.step(), Step::Show);
    a.show(&mut b, 0, dice);
    b.answer();
    assert_eq!(b.step(), Step::Matched { they_know: false });
    assert_eq!(triage(b.phone, BRAN), Triage::Dying);
}

#[test]
fn handing_over_a_casualty_takes_a_few_frames_after_hundreds_of_page_loads() {
    let (mut ours, mut theirs) = after_a_season(400);
    ours.record(set(BRAN, Triage::Dying));
    let frames = meet(&mut theirs, &mut ours);
    println!("frames for each scan: {frames:?}");
    assert!(
        frames.len() == 3 && frames.iter().all(|&count| count <= 3),
        "{frames:?}"
    );
    assert_eq!(seconds_left(&theirs, BRAN), seconds_left(&ours, BRAN));
}

#[test]
fn phones_too_far_apart_for_a_sketch_take_one_more_scan() {
    let (mut ours, _) = after_a_season(150);
    let mut absent = club().colleague(2, Span::ZERO);
    absent.record(set(BRAN, Triage::Shaken));
    assert_eq!(meet(&mut ours, &mut absent).len(), 5);
}

#[test]
fn an_evenings_500_entries_pass_in_ten_seconds_with_three_frames_in_ten_missed() {
    let dice = &mut Dice(5);
    let mut ours = club();
    let party: Vec<_> = (0..12).map(|_| CharacterId(dice.next())).collect();
    party
        .iter()
        .for_each(|&who| _ = ours.record(add(who, "Someone")));
    let mut theirs = ours.colleague(2, Span::ZERO);
    for number in 0..500 {
        if number % 100 == 0 {
            ours.restart();
        }
        ours.wait(Span(dice.below(40_000) as i64));
        ours.record(field_fact(&party, dice));
    }
    let (mut a, mut b) = (Side::of(&mut ours), Side::of(&mut theirs));
    b.show(&mut a, 0, dice);
    let parts = Fountain::new(a.exchange.turn(&a.phone.book).pack())
        .unwrap()
        .parts();
    let mut frames: Vec<_> = (0..50).map(|_| a.show(&mut b, 30, dice)).collect();
    frames.sort_unstable();
    println!(
        "{parts} parts; frames shown: median {}, most {}",
        frames[25], frames[49]
    );
    assert!(matches!(b.step(), Step::Preview(entries) if entries.len() == 500));
    assert!(frames[49] <= 10 * FRAMES_A_SECOND);
}

fn ids(runs: &[(u16, u32, u32)]) -> IdSet {
    let mut ids = IdSet::default();
    for &(writer, number, more) in runs {
        ids.insert_run(
            EntryId {
                writer: WriterId(writer.into()),
                number,
            },
            number + more,
        );
    }
    ids
}

fn runs(most: usize) -> impl Strategy<Value = Vec<(u16, u32, u32)>> {
    prop::collection::vec((0..600_u16, 1..40_u32, 0..40_u32), 0..most)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_sketch_reveals_a_small_difference(
        shared in runs(400),
        mine in runs(6),
        theirs in runs(6),
    ) {
        let [mine, theirs] = [mine, theirs].map(|own| ids(&[own, shared.clone()].concat()));
        prop_assert_eq!(Holdings::opening(&theirs).reveal(&mine), Some(theirs));
    }

    #[test]
    fn a_sketch_never_reveals_a_wrong_set(mine in runs(200), theirs in runs(200)) {
        let revealed = Holdings::opening(&ids(&theirs)).reveal(&ids(&mine));
        prop_assert!(revealed.is_none_or(|revealed| revealed == ids(&theirs)));
    }
}
