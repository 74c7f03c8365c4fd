//! The journal, tried with a game whose state is simply everything that was applied, in order.

mod clocks;
mod damage;
mod fixtures;
mod formats;
mod ordering;
mod properties;
mod storage;

use std::rc::Rc;

use rules_core::journal::{
    Book, EntryId, Game, JournalId, MemoryStore, PhoneId, PhoneStorage, Stamp, WeekTie, WriterId,
};
use rules_core::time::{Span, Timestamp};
use serde::{Deserialize, Serialize};

const EVENING: Timestamp = Timestamp(1_772_910_000_000);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tale {
    told: Vec<(Timestamp, Deed)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Deed {
    Blow(u32),
    Swap(u32),
    Close(u32),
}

impl Game for Tale {
    type Fact = Deed;
    type Event = usize;

    const KIND: &'static str = "tale";

    fn name(&self) -> &str {
        "A tale"
    }

    fn apply(&mut self, deed: &Deed, Stamp { at, .. }: Stamp) -> Vec<usize> {
        self.told.push((at, *deed));
        vec![self.told.len()]
    }

    fn week_tie(deed: &Deed) -> Option<WeekTie> {
        match *deed {
            Deed::Blow(_) => None,
            Deed::Swap(week) => Some(WeekTie::Within(week)),
            Deed::Close(week) => Some(WeekTie::Closes(week)),
        }
    }
}

struct Phone {
    store: Rc<MemoryStore>,
    id: PhoneId,
    page_loads: u64,
    clock: Timestamp,
    book: Book<Tale>,
}

impl Phone {
    fn new(id: u64) -> Self {
        let (store, id) = (Rc::new(MemoryStore::default()), PhoneId(id));
        let book = Book::open(
            &PhoneStorage::new(store.clone()),
            JournalId::new(1),
            WriterId::new(id, 0),
            EVENING,
        );
        Self {
            store,
            id,
            page_loads: 0,
            clock: EVENING,
            book,
        }
    }

    fn another_tab(&mut self) -> Book<Tale> {
        self.page_loads += 1;
        // Later writers sort first, so that nothing passes thanks to the order of ids.
        let writer = WriterId::new(self.id, 1_000_000 - self.page_loads);
        Book::open(
            &PhoneStorage::new(self.store.clone()),
            JournalId::new(1),
            writer,
            self.clock,
        )
    }

    fn reload(&mut self) {
        self.book = self.another_tab();
    }

    fn wait(&mut self, span: Span) {
        self.clock = self.clock + span;
        self.book.tick(self.clock);
    }

    fn enter(&mut self, deed: Deed) -> EntryId {
        self.wait(Span::seconds(1));
        self.book.record(vec![deed]).ids[0]
    }

    fn enter_blows(&mut self, count: u32) -> Vec<EntryId> {
        (0..count)
            .map(|number| self.enter(Deed::Blow(number)))
            .collect()
    }

    fn take_from(&mut self, other: &Phone) {
        self.book
            .import(other.book.parcel(other.book.held()).entries)
            .unwrap();
    }

    fn deeds(&self) -> Vec<Deed> {
        self.book
            .state()
            .told
            .into_iter()
            .map(|(_, deed)| deed)
            .collect()
    }

    fn keys_with(&self, part: &str) -> Vec<String> {
        self.store
            .items
            .borrow()
            .keys()
            .filter(|key| key.contains(part))
            .cloned()
            .collect()
    }

    fn alter(&self, key: &str, change: impl Fn(&str) -> String) -> String {
        let mut items = self.store.items.borrow_mut();
        let changed = change(&items[key]);
        items.insert(key.into(), changed.clone());
        changed
    }
}
