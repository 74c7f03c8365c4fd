//! A whole phone for tests: any number of games, and the controls that reach across them.

use std::cell::Cell;
use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::exchange::Device;
use rules_core::journal::{Book, Game, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId};
use rules_core::time::Timestamp;

use crate::phone::Phone;

pub struct Handset {
    pub store: Rc<MemoryStore>,
    pub open: Option<JournalId>,
    /// By its own clock.
    pub now: Timestamp,
    id: PhoneId,
    storage: Rc<PhoneStorage>,
    numbers_drawn: Cell<u64>,
}

impl Handset {
    pub fn empty(number: u64, now: Timestamp) -> Self {
        Self::over(Rc::default(), PhoneId(number), now)
    }

    /// With that phone's game open.
    pub fn of(phone: Phone) -> Self {
        Self {
            open: Some(phone.book.id()),
            ..Self::over(phone.store, phone.id, phone.time + phone.error)
        }
    }

    fn over(store: Rc<MemoryStore>, id: PhoneId, now: Timestamp) -> Self {
        Self {
            storage: PhoneStorage::new(store.clone()),
            store,
            open: None,
            now,
            id,
            numbers_drawn: Cell::new(1000),
        }
    }

    /// The open campaign's.
    pub fn journal(&self) -> Book<Campaign> {
        self.book(&self.storage, self.open.unwrap())
    }

    pub fn state(&self) -> Campaign {
        self.journal().state()
    }
}

impl Device for Handset {
    fn storage(&self) -> &Rc<PhoneStorage> {
        &self.storage
    }

    fn book<G: Game>(&self, storage: &Rc<PhoneStorage>, id: JournalId) -> Book<G> {
        Book::open(
            storage,
            id,
            WriterId::new(self.id, self.random_id()),
            self.now,
        )
    }

    fn random_id(&self) -> u64 {
        self.numbers_drawn.replace(self.numbers_drawn.get() + 1)
    }

    fn campaigns(&self) -> Vec<(JournalId, String)> {
        let name = |id| Book::<Campaign>::name_in(&self.storage.journal(Campaign::KIND, id));
        let ids = self.storage.games(Campaign::KIND).into_iter();
        ids.map(|id| (id, name(id))).collect()
    }

    fn open_campaign(&self) -> Option<JournalId> {
        self.open
    }

    fn read<R>(&self, id: JournalId, read: impl FnOnce(&Book<Campaign>) -> R) -> R {
        read(&self.book(&self.storage, id))
    }

    fn change<R>(&mut self, id: JournalId, change: impl FnOnce(&mut Book<Campaign>) -> R) -> R {
        change(&mut self.book(&self.storage, id))
    }

    fn switch_to(&mut self, id: JournalId) {
        self.open = Some(id);
    }

    fn delete(&mut self, id: JournalId) {
        self.storage.delete_game(Campaign::KIND, id);
        self.open.take_if(|open| open.game == id.game);
    }
}
