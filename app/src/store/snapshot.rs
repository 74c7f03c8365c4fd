//! A journal's state as it is drawn, and how long that holds good.

use rules_core::journal::{Book, Game};
use rules_core::time::{Span, Timestamp};

#[derive(Default)]
pub(super) struct Snapshot<G> {
    pub state: G,
    pub now: Timestamp,
    /// See [`super::Store::revision`].
    pub revision: u32,
    /// Snapshots with one number differ only in the figures on their clocks.
    pub number: u32,
    /// When the first entry from the future takes effect.
    pub next_entry: Option<Timestamp>,
    clock_offset: Span,
}

impl<G: Game> Snapshot<G> {
    pub fn of(book: &Book<G>, revision: u32, number: u32) -> Self {
        Self {
            state: book.state(),
            now: book.now(),
            revision,
            number,
            next_entry: book.replay().waiting().next().map(|(due, _)| due),
            clock_offset: book.clock_offset(),
        }
    }

    pub fn lacks_an_entry(&self, book: &Book<G>) -> bool {
        self.next_entry.is_some_and(|due| due <= book.now())
    }

    /// Whether the time since has changed more than the figures on the clocks.
    pub fn is_outdated(&self, book: &Book<G>) -> bool {
        // Dates, and ages such as a backup's, go by the minute.
        let minute = |at: Timestamp| at.0.div_euclid(Span::minutes(1).0);
        self.lacks_an_entry(book)
            || self.state.next_change().is_some_and(|at| at <= book.now())
            || minute(self.now) != minute(book.now())
            || self.clock_offset != book.clock_offset()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::bell::{Bell, START, book};

    fn seconds_until_outdated(mut book: Book<Bell>) -> Option<i64> {
        let (snapshot, start) = (Snapshot::of(&book, 0, 0), book.now());
        (0..100).find(|&seconds| {
            book.tick(start + Span::seconds(seconds));
            snapshot.is_outdated(&book)
        })
    }

    #[test]
    fn it_holds_until_the_minute_turns() {
        assert_eq!(seconds_until_outdated(book()), Some(60));
    }

    #[test]
    fn it_holds_until_the_games_next_change() {
        let mut book = book();
        book.record(vec![START + Span::seconds(7)]);
        assert_eq!(seconds_until_outdated(book), Some(7));
    }

    #[test]
    fn it_holds_until_an_entry_from_the_future_takes_effect() {
        let mut book = book();
        let ids = book.record(vec![START + Span::hours(1)]).ids;
        book.shift_entries(&ids.into_iter().collect(), Span::seconds(9));
        assert_eq!(seconds_until_outdated(book), Some(9));
    }

    #[test]
    fn it_is_outdated_when_the_phones_clock_is_set_back() {
        let mut book = book();
        let snapshot = Snapshot::of(&book, 0, 0);
        book.tick(START - Span::seconds(30));
        assert!(snapshot.is_outdated(&book));
    }
}
