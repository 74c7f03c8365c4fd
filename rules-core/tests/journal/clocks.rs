use super::Deed::Blow;
use super::*;

#[test]
fn an_entry_from_the_future_waits_for_its_time() {
    let (mut fast, mut right) = (Phone::new(1), Phone::new(2));
    fast.wait(Span::minutes(10));
    fast.enter(Blow(1));
    right.take_from(&fast);
    right.enter(Blow(2));
    assert_eq!(
        (right.deeds(), right.book.replay().waiting().count()),
        (vec![Blow(2)], 1)
    );
    right.wait(Span::minutes(10));
    assert_eq!(right.deeds(), [Blow(2), Blow(1)]);
}

#[test]
fn corrections_add_up_and_move_only_the_entries_named() {
    let mut phone = Phone::new(1);
    let ids = phone.enter_blows(3);
    phone
        .book
        .shift_entries(&ids[1..].iter().copied().collect(), -Span::minutes(1));
    phone
        .book
        .shift_entries(&ids[..2].iter().copied().collect(), -Span::minutes(2));
    phone.reload();
    let shifts: Vec<_> = ids
        .iter()
        .map(|&id| phone.book.replay().shift_of(id))
        .collect();
    assert_eq!(shifts, [-2, -3, -1].map(Span::minutes));
    assert_eq!(phone.deeds(), [Blow(1), Blow(0), Blow(2)]);
}

#[test]
fn a_clock_set_back_holds_game_time_starts_a_new_writer_and_asks() {
    let mut phone = Phone::new(1);
    let before = phone.enter(Blow(1));
    phone.wait(-Span::hours(1));
    assert_eq!(phone.book.clock_set_back(), Some(Span::hours(1)));
    let after = phone.enter(Blow(2));
    assert_ne!(before.writer, after.writer);
    phone.reload();
    assert_eq!(phone.book.clock_set_back(), Some(Span::hours(1)));
    phone.book.settle_set_back(false);
    assert_eq!(
        (phone.book.clock_set_back(), phone.deeds()),
        (None, vec![Blow(1), Blow(2)])
    );
    assert_eq!(phone.book.now(), EVENING + Span::seconds(2));
}

#[test]
fn a_clock_set_back_while_the_app_was_closed_is_noticed() {
    let mut phone = Phone::new(1);
    phone.enter(Blow(1));
    phone.clock = phone.clock - Span::minutes(20);
    phone.reload();
    assert_eq!(phone.book.clock_set_back(), Some(Span::minutes(20)));
    assert_eq!(phone.deeds(), [Blow(1)]);
}

#[test]
fn mending_a_clock_that_jumped_moves_only_what_was_entered_since_the_jump() {
    let mut phone = Phone::new(1);
    phone.enter(Blow(1));
    phone.wait(Span::hours(1));
    phone.enter(Blow(2));
    phone.wait(-Span::hours(1));
    phone.book.settle_set_back(true);
    phone.enter(Blow(3));
    let times: Vec<_> = phone
        .book
        .state()
        .told
        .iter()
        .map(|(at, _)| *at - EVENING)
        .collect();
    assert_eq!(times, [1, 2, 3].map(Span::seconds));
    assert_eq!(
        (phone.book.clock_offset(), phone.book.clock_set_back()),
        (Span::ZERO, None)
    );
}

#[test]
fn a_second_tab_follows_a_correction_without_calling_it_a_clock_set_back() {
    let mut phone = Phone::new(1);
    phone.enter(Blow(1));
    let mut other = phone.another_tab();
    phone.book.move_clock(-Span::minutes(5));
    other.refresh();
    other.tick(phone.clock);
    assert_eq!(
        (other.now(), other.clock_set_back()),
        (phone.book.now(), None)
    );
    assert_eq!(other.state(), phone.book.state());
}
