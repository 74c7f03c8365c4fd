//! Keeping what took a reading of the whole journal, for the next screen that wants it.

use std::any::Any;
use std::rc::Rc;

use rules_core::journal::{Book, Game};
use rules_core::time::Timestamp;

/// One value, until an entry or a clock changes the game.
#[derive(Default)]
pub(super) struct Remembered(Option<Reading>);

struct Reading {
    value: Rc<dyn Any>,
    revision: u32,
    holds_until: Option<Timestamp>,
}

impl Remembered {
    /// Values are told apart by their types.
    pub fn or_read<G: Game, T: 'static>(
        &mut self,
        book: &Book<G>,
        revision: u32,
        read: fn(&Book<G>) -> T,
    ) -> Rc<T> {
        let holds = |last: &&Reading| {
            last.revision == revision && last.holds_until.is_none_or(|until| book.now() < until)
        };
        let kept = self.0.as_ref().filter(holds);
        if let Some(value) = kept.and_then(|last| last.value.clone().downcast().ok()) {
            return value;
        }
        let value = Rc::new(read(book));
        self.0 = Some(Reading {
            value: value.clone(),
            revision,
            holds_until: book.state().next_change(),
        });
        value
    }
}

#[cfg(test)]
mod tests {
    use rules_core::time::Span;

    use super::*;
    use crate::store::bell::{START, book};

    #[test]
    fn it_is_read_again_only_after_a_change() {
        let (mut book, mut remembered) = (book(), Remembered::default());
        book.record(vec![START + Span::seconds(7)]);
        let mut read_at = |seconds, revision| {
            book.tick(START + Span::seconds(seconds));
            *remembered.or_read(&book, revision, Book::now) - START
        };
        let times = [(0, 0), (1, 0), (2, 1), (6, 1), (7, 1)].map(|(at, of)| read_at(at, of));
        assert_eq!(times, [0, 0, 2, 2, 7].map(Span::seconds));
    }
}
