//! Where the pad's entries go.

use crate::aon::campaign::{Campaign, Fact};
use crate::journal::{Book, EntryId, Recorded};
use crate::time::{Span, Timestamp};

/// A journal, or Ask's stand-in for one.
pub trait Ledger {
    fn state(&self) -> Campaign;

    fn now(&self) -> Timestamp;

    /// It rises with each change.
    fn entries(&self) -> usize;

    fn enter(&mut self, ago: Span, fact: Fact) -> Recorded<Campaign>;

    fn strike(&mut self, ids: Vec<EntryId>);

    fn put_back(&mut self, ids: Vec<EntryId>);
}

impl Ledger for Book<Campaign> {
    fn state(&self) -> Campaign {
        self.state()
    }

    fn now(&self) -> Timestamp {
        self.now()
    }

    fn entries(&self) -> usize {
        self.held().len()
    }

    fn enter(&mut self, ago: Span, fact: Fact) -> Recorded<Campaign> {
        self.record_dated(vec![(ago, fact)])
    }

    fn strike(&mut self, ids: Vec<EntryId>) {
        self.strike(ids);
    }

    fn put_back(&mut self, ids: Vec<EntryId>) {
        self.put_back(ids);
    }
}
