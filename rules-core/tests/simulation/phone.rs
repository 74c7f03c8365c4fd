//! One phone: the real journal and storage, under a clock that can be wrong.

use std::cell::Cell;
use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, Happening};
use rules_core::aon::control::{Offer, Tap};
use rules_core::exchange::Device;
use rules_core::journal::{
    Book, Game, IdSet, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId,
};
use rules_core::time::{Span, Timestamp};

use crate::dice::random;
use crate::founding::{CLUB, FOUNDED, STORED, date};
use crate::relay::{Line, OnLink};
use crate::wording::check_triage_named;

/// The id of the perfect phone.
pub const PERFECT: u64 = 9;

pub struct Phone {
    pub book: Book<Campaign>,
    pub line: Option<Line>,
    store: Rc<MemoryStore>,
    /// How far its own clock is ahead of the true time.
    pub clock_error: Span,
    true_time: Timestamp,
    id: PhoneId,
    storage: Rc<PhoneStorage>,
    numbers_drawn: Cell<u64>,
}

impl Phone {
    pub fn with_the_club(id: u64) -> Self {
        let store = MemoryStore::default();
        store.items.replace(STORED.clone());
        Self::over(store, id, FOUNDED)
    }

    pub fn bought(id: u64, now: Timestamp) -> Self {
        Self::over(MemoryStore::default(), id, now)
    }

    fn over(store: MemoryStore, id: u64, now: Timestamp) -> Self {
        let (store, id) = (Rc::new(store), PhoneId(id));
        let storage = PhoneStorage::new(store.clone());
        Self {
            book: Book::open(&storage, CLUB, WriterId::new(id, 0), now),
            line: None,
            store,
            clock_error: Span::ZERO,
            true_time: now,
            id,
            storage,
            numbers_drawn: Cell::new(id.0 << 20),
        }
    }

    pub fn live_until(&mut self, true_time: Timestamp) {
        self.true_time = true_time;
        self.book.tick(self.own_time());
    }

    pub fn restart(&mut self) {
        self.book.upkeep();
        self.line = None;
        self.storage = PhoneStorage::new(self.store.clone());
        self.book = Device::book(self, &self.storage, self.book.id());
    }

    /// The link's client also connects afresh whenever the clock jumps.
    pub fn lose_signal(&mut self) {
        if let Some(mut line) = self.line.take() {
            line.cut(self);
            self.line = Some(line);
        }
    }

    pub fn set_clock(&mut self, error: Span) {
        self.clock_error = error;
        self.lose_signal();
    }

    pub fn own_time(&self) -> Timestamp {
        self.true_time + self.clock_error
    }

    /// How far its game time is ahead of the true time.
    pub fn game_error(&self) -> Span {
        self.book.now() - self.true_time
    }

    pub fn is_perfect(&self) -> bool {
        self.id.0 == PERFECT
    }

    /// Every entry that it knows of: this season's, and those that the season began from.
    pub fn heard(&self) -> IdSet {
        let mut heard = self.book.held().clone();
        for past in &self.state().season.earlier {
            heard.insert_all(&past.entries);
        }
        heard
    }

    pub fn today(&self) -> String {
        date(self.own_time())
    }

    pub fn state(&self) -> Campaign {
        self.book.state()
    }

    pub fn tap(&mut self, tap: &impl Tap) {
        let Ok(said) = self.book.tap(tap) else {
            panic!("An offer was refused.");
        };
        check_triage_named(&said.words, &self.state());
    }

    /// Whether what was entered this moment did nothing.
    pub fn has_just_missed(&self) -> bool {
        let (campaign, now, mut missed) = (self.state(), self.book.now(), false);
        self.book.log_since(now, &mut |line| {
            let mut events = line.events.iter().filter(|_| line.at >= now);
            missed |= events.any(|it| it.effect(&campaign).is_missed());
        });
        missed
    }

    pub fn backup(&mut self) -> String {
        self.book.back_up().text
    }

    pub fn is_full(&self) -> bool {
        self.store.room.get().is_some()
    }

    pub fn fill(&mut self) {
        self.store.room.set(Some(self.store.used()));
    }

    pub fn make_room(&mut self) {
        if self.store.room.take().is_some() {
            self.book.upkeep();
            self.lose_signal();
        }
    }

    /// The same phone, if it had only ever held these.
    pub fn with_only(&self, entries: &IdSet) -> Self {
        let mut phone = match self.book.id() {
            CLUB => Self::with_the_club(self.id.0),
            _ => Self::bought(self.id.0, self.true_time),
        };
        phone.live_until(self.true_time);
        phone.numbers_drawn = self.numbers_drawn.clone();
        phone.switch_to(self.book.id());
        let kept = self
            .book
            .parcel(&entries.without(phone.book.held()))
            .entries;
        assert!(phone.book.absorb(kept).is_ok());
        phone.restart();
        phone
    }
}

pub fn labelled<T>(offers: impl IntoIterator<Item = Offer<T>>, label: &str) -> Option<T> {
    let found = offers.into_iter().find(|it| it.label.starts_with(label));
    found.map(|it| it.tap)
}

impl OnLink for Phone {
    fn book(&self) -> &Book<Campaign> {
        &self.book
    }

    fn book_mut(&mut self) -> &mut Book<Campaign> {
        &mut self.book
    }

    fn go_on_to(&mut self, season: JournalId) {
        self.switch_to(season);
    }

    fn clock_error(&self) -> Span {
        self.clock_error
    }

    fn random(&self) -> [u8; 32] {
        random(self)()
    }
}

/// It holds the one club, and has one season of it open.
impl Device for Phone {
    fn storage(&self) -> &Rc<PhoneStorage> {
        &self.storage
    }

    fn book<G: Game>(&self, storage: &Rc<PhoneStorage>, id: JournalId) -> Book<G> {
        let writer = WriterId::new(self.id, self.random_id());
        Book::open(storage, id, writer, self.own_time())
    }

    fn random_id(&self) -> u64 {
        self.numbers_drawn.set(self.numbers_drawn.get() + 1);
        self.numbers_drawn.get()
    }

    fn campaigns(&self) -> Vec<(JournalId, String)> {
        Vec::from_iter(self.open_campaign().map(|id| (id, self.state().name)))
    }

    fn open_campaign(&self) -> Option<JournalId> {
        (!self.book.held().is_empty()).then_some(self.book.id())
    }

    fn read<R>(&self, id: JournalId, read: impl FnOnce(&Book<Campaign>) -> R) -> R {
        match id == self.book.id() {
            true => read(&self.book),
            false => read(&Device::book(self, &self.storage, id)),
        }
    }

    fn change<R>(&mut self, id: JournalId, change: impl FnOnce(&mut Book<Campaign>) -> R) -> R {
        match id == self.book.id() {
            true => change(&mut self.book),
            false => change(&mut Device::book(self, &self.storage, id)),
        }
    }

    fn switch_to(&mut self, id: JournalId) {
        if id != self.book.id() {
            (self.book, self.line) = (Device::book(self, &self.storage, id), None);
        }
    }

    fn delete(&mut self, _: JournalId) {
        panic!("a phone deleted the campaign");
    }
}
