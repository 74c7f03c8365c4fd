//! A scenario in progress, and who is in it.

use std::rc::Rc;

use super::line::{Line, Read, items};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Fact};
use crate::journal::{Book, JournalId, MemoryStore, PhoneStorage, WriterId};
use crate::time::Timestamp;

/// The wall clock at a scenario's 0:00.
pub(super) const START: Timestamp = Timestamp(1_800_000_000_000);

/// One scenario's journal.
pub(super) struct Stage {
    pub book: Book<Campaign>,
    /// Everyone's name, at the index that is their id.
    pub names: Vec<String>,
    /// The kinds of reason from each character's last swap.
    pub refused: Vec<Vec<String>>,
    pub has_unchecked_keywords: bool,
}

impl Stage {
    pub fn new() -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let book = Book::open(&storage, JournalId::new(1), WriterId(1), START);
        Self {
            book,
            names: Vec::new(),
            refused: Vec::new(),
            has_unchecked_keywords: false,
        }
    }

    pub fn record(&mut self, fact: impl Into<Fact>) -> Vec<Event> {
        self.book.record(vec![fact.into()]).events
    }

    pub fn subject(&self, line: &mut Line) -> Read<CharacterId> {
        self.id_of(line.argument("a character's name")?)
    }

    pub fn named_or_everyone(&self, line: &mut Line) -> Read<Vec<CharacterId>> {
        if line.arguments.is_empty() {
            return Ok(self.everyone().collect());
        }
        self.all_of(line.arguments.drain(..).flat_map(items).collect())
    }

    pub fn everyone(&self) -> impl Iterator<Item = CharacterId> {
        (0..self.names.len() as u64).map(CharacterId)
    }

    pub fn all_of(&self, names: Vec<&str>) -> Read<Vec<CharacterId>> {
        names.into_iter().map(|name| self.id_of(name)).collect()
    }

    pub fn id_of(&self, name: &str) -> Read<CharacterId> {
        let index = self.names.iter().position(|known| known == name);
        (index.map(|index| CharacterId(index as u64)))
            .ok_or_else(|| format!("there is no character \"{name}\""))
    }
}
