//! A campaign in memory, for the reducers' tests.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::ClubFact;
use rules_core::journal::{Book, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId};
use rules_core::time::Timestamp;

pub const ASH: CharacterId = CharacterId(1);
pub const BEA: CharacterId = CharacterId(2);
pub const START: Timestamp = Timestamp(1_772_910_000_000);

/// The club's campaign on a phone that has none of its entries yet.
pub fn empty_book(phone: u64) -> Book<Campaign> {
    let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
    let writer = WriterId::new(PhoneId::from_random(phone * 0x0101_0101_0101_0101), 0);
    Book::open(&storage, JournalId(7), writer, START)
}

/// Ash and Bea, unskilled and unhurt, with no fight on.
pub fn session_of_two(phone: u64) -> Book<Campaign> {
    let mut book = empty_book(phone);
    book.record(vec![ClubFact::Name("Thursday club".into()).into()]);
    for (who, name) in [(ASH, "Ash"), (BEA, "Bea")] {
        book.record(book.state().walk_in(who, name, &[]).unwrap());
    }
    book
}
