//! The least of games, for the store's tests.

use std::rc::Rc;

use rules_core::journal::{
    Book, Game, JournalId, MemoryStore, PhoneId, PhoneStorage, Stamp, WriterId,
};
use rules_core::time::Timestamp;
use serde::{Deserialize, Serialize};

pub const START: Timestamp = Timestamp(1_772_910_000_000);

/// Each fact is the time at which it will ring.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bell(Option<Timestamp>);

impl Game for Bell {
    type Fact = Timestamp;
    type Event = ();

    const KIND: &'static str = "bell";

    fn name(&self) -> &str {
        ""
    }

    fn apply(&mut self, rings: &Timestamp, _: Stamp) -> Vec<()> {
        self.0 = Some(*rings);
        Vec::new()
    }

    fn next_change(&self) -> Option<Timestamp> {
        self.0
    }
}

pub fn book() -> Book<Bell> {
    let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
    let writer = WriterId::new(PhoneId::from_random(1), 0);
    Book::open(&storage, JournalId::new(7), writer, START)
}
