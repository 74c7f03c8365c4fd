//! The counts on every screen, and those left for the loading page.

use rules_core::aon::field::{Counts, FighterTap, ForeseenCount};
use rules_core::aon::stored::Triage;
use rules_core::journal::FORECAST;
use rules_core::time::Span;

use crate::alarms::after_a_mishap;
use crate::referee::Referee;

#[test]
fn the_foreseen_counts_are_at_every_time_those_that_the_app_would_show() {
    let offset = Span::seconds(-42);
    for seed in 0..24 {
        let mut referee = after_a_mishap(seed);
        let foreseen = ForeseenCount::all(&referee.state(), offset);
        for _ in 0..60 {
            let (state, phone) = (referee.state(), referee.book.now() - offset);
            let holds = |it: &&ForeseenCount| it.from <= phone && it.to.is_none_or(|to| phone < to);
            let (early, dead): (Vec<_>, Vec<_>) = foreseen
                .iter()
                .filter(holds)
                .partition(|it| it.until.is_some());
            let early = early
                .iter()
                .map(|it| (it.name.clone(), it.triage, it.words.clone(), it.until));
            let shown = Counts::of(&state, false)
                .unwrap()
                .all
                .into_iter()
                .filter_map(|it| {
                    Some((
                        it.name.0 + &it.name.1,
                        it.triage,
                        it.words,
                        Some(it.until? - offset),
                    ))
                });
            assert_eq!(Vec::from_iter(early), Vec::from_iter(shown), "seed {seed}");
            assert!(
                dead.iter()
                    .all(|it| referee.sees(&it.name).is_dead_unless_helped())
            );
            referee.wait(Span::seconds(17));
        }
    }
}

#[test]
fn what_is_left_for_the_loading_page_goes_with_any_change_to_the_entries() {
    let changes: [fn(&mut Referee); 3] = [
        |it| _ = it.enter("Wren", &["cure"]),
        |it| _ = it.fight("Halt"),
        |it| {
            let mut colleague = it.colleague();
            colleague.enter("Wren", &["heal"]);
            it.take_from(&colleague);
        },
    ];
    for change in changes {
        let mut referee = Referee::new();
        referee.enter("Wren", &["dying"]);
        ForeseenCount::leave_in(&referee.book, false);
        assert!(
            referee
                .book
                .folder()
                .get(FORECAST)
                .unwrap()
                .contains("Wren")
        );
        referee.wait(Span::seconds(5));
        change(&mut referee);
        assert_eq!(referee.book.folder().get(FORECAST), None);
        ForeseenCount::leave_in(&referee.book, false);
        assert_eq!(referee.book.folder().get(FORECAST), None);
    }
}

#[test]
fn a_hold_offers_only_outcomes_for_the_worse() {
    let mut referee = Referee::new();
    let outcomes = |it: &Referee| FighterTap::outcomes(&it.state(), it.who("Wren")).map(|it| it.1);
    let [_, incapacitated, _] = outcomes(&referee);
    referee.tap(&incapacitated.unwrap());
    assert_eq!(referee.sees("Wren").triage(), Triage::Incapacitated);
    assert_eq!(
        outcomes(&referee).map(|it| it.is_some()),
        [false, false, true]
    );
}
