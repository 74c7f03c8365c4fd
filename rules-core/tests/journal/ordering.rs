use super::Deed::{Blow, Close, Swap};
use super::*;

#[test]
fn a_back_dated_entry_lands_in_its_place_and_reports_what_it_did_there() {
    let mut phone = Phone::new(1);
    phone.enter_blows(30);
    phone.book.upkeep();
    phone.reload();
    let recorded = phone.book.record_dated(vec![(Span(26_500), Blow(99))]);
    assert_eq!(recorded.events, [4]);
    assert_eq!(phone.deeds()[2..5], [Blow(2), Blow(99), Blow(3)]);
}

#[test]
fn entries_in_one_millisecond_keep_their_order_across_a_reload() {
    let mut phone = Phone::new(1);
    for number in 0..3 {
        phone.book.record(vec![Blow(number)]);
        phone.reload();
    }
    assert_eq!(phone.deeds(), [Blow(0), Blow(1), Blow(2)]);
}

#[test]
fn a_strike_out_reaches_behind_a_checkpoint_and_can_be_put_back() {
    let mut phone = Phone::new(1);
    let ids = phone.enter_blows(30);
    phone.book.upkeep();
    phone.reload();
    assert!(!phone.book.replay().is_whole());
    phone.book.strike(vec![ids[0]]);
    assert_eq!(phone.deeds()[0], Blow(1));
    phone.reload();
    assert_eq!(phone.deeds()[0], Blow(1));
    phone.book.put_back(vec![ids[0]]);
    assert_eq!(phone.deeds()[0], Blow(0));
}

#[test]
fn a_put_back_beats_a_strike_from_a_fast_clock() {
    let (mut fast, mut right) = (Phone::new(1), Phone::new(2));
    let id = right.enter(Blow(1));
    fast.wait(Span::hours(3));
    fast.take_from(&right);
    fast.book.strike(vec![id]);
    right.take_from(&fast);
    assert_eq!(right.deeds(), []);
    right.book.put_back(vec![id]);
    fast.take_from(&right);
    assert_eq!(
        (right.deeds(), fast.deeds()),
        (vec![Blow(1)], vec![Blow(1)])
    );
}

#[test]
fn a_strike_that_arrives_before_its_entry_survives_a_checkpoint() {
    let (mut first, mut second) = (Phone::new(1), Phone::new(2));
    second.enter_blows(30);
    first.wait(Span::seconds(40));
    let id = first.enter(Blow(99));
    first.book.strike(vec![id]);
    let mut entries = first.book.parcel(first.book.held()).entries;
    second.book.import(entries.split_off(1)).unwrap();
    second.book.upkeep();
    second.wait(Span::minutes(1));
    second.reload();
    second.book.import(entries).unwrap();
    assert!(second.book.held().contains(id));
    assert!(!second.deeds().contains(&Blow(99)));
}

#[test]
fn a_swap_recorded_after_its_week_closed_applies_before_the_close() {
    let (mut desk, mut late) = (Phone::new(1), Phone::new(2));
    let close = desk.enter(Close(1));
    desk.enter(Blow(1));
    late.wait(Span::minutes(5));
    late.enter(Swap(1));
    late.enter(Swap(2));
    desk.wait(Span::minutes(9));
    desk.take_from(&late);
    assert_eq!(desk.deeds(), [Swap(1), Close(1), Blow(1), Swap(2)]);
    desk.book.strike(vec![close]);
    assert_eq!(desk.deeds(), [Blow(1), Swap(1), Swap(2)]);
}

#[test]
fn undoing_an_import_removes_it_and_writes_nothing() {
    let (mut ours, mut theirs) = (Phone::new(1), Phone::new(2));
    theirs.enter_blows(600);
    ours.wait(Span::hours(1));
    ours.enter(Swap(1));
    let before = ours.keys_with("entries/");
    ours.take_from(&theirs);
    ours.book.upkeep();
    ours.reload();
    let import = ours.book.imports().remove(0);
    assert_eq!(import.entries, 600);
    ours.book.undo_import(&import.batch);
    assert_eq!(
        (ours.deeds(), ours.keys_with("entries/")),
        (vec![Swap(1)], before)
    );
}
