//! A real book, over storage in memory and a clock that may be wrong.

use std::rc::Rc;

use rules_core::journal::{Book, JournalId, MemoryStore, Parcel, PhoneId, PhoneStorage, WriterId};
use rules_core::tabletop::Tabletop;
use rules_core::time::{Span, Timestamp};

use super::event::Drafts;

pub struct Phone {
    pub name: &'static str,
    pub book: Book<Tabletop>,
    pub drafts: Drafts,
    pub ahead: Span,
    storage: Rc<PhoneStorage>,
}

impl Phone {
    pub fn new(name: &'static str, id: u64, now: Timestamp, ahead: Span) -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let writer = WriterId::new(PhoneId(id), 0);
        Self {
            name,
            book: Book::open(&storage, JournalId::new(1), writer, now + ahead),
            drafts: Drafts::new(),
            ahead,
            storage,
        }
    }

    pub fn restart(&mut self, now: Timestamp) {
        self.book.upkeep();
        let writer = WriterId(self.book.writer().0 + 1);
        self.book = Book::open(&self.storage, JournalId::new(1), writer, now + self.ahead);
    }

    pub fn restore_from(&mut self, other: &Self) {
        if !other.book.held().is_subset(self.book.held()) {
            let parcel = Parcel::read::<Tabletop>(&other.book.backup()).unwrap();
            self.book.import(parcel.entries).unwrap();
        }
    }
}
