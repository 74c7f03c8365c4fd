//! A phone for tests: real books on a store in memory, with a clock that can be wrong.

use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::exchange::{
    Exchange, Fountain, Frame, Message, Reading, Scanned, Scanner, Step, read_text,
};
use rules_core::journal::{Book, EntryId, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId};
use rules_core::limits::IMPORT_BYTES_MAX;
use rules_core::time::{Span, Timestamp};

use crate::posts::random;
use crate::relay::OnLink;

pub const CLUB: JournalId = JournalId::new(77);
pub const EVENING: Timestamp = Timestamp(1_772_910_000_000);
const FRAME_TIME: Span = Span(200);

pub struct Dice(pub u64);

impl Dice {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ (mixed >> 29)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }
}

pub struct Phone {
    pub id: PhoneId,
    pub store: Rc<MemoryStore>,
    pub book: Book<Campaign>,
    /// How far its own clock is ahead of the true time.
    pub error: Span,
    /// The true time.
    pub time: Timestamp,
    dice: Dice,
}

impl Phone {
    pub fn new(number: u64) -> Self {
        Self::with(number, CLUB, Span::ZERO, EVENING)
    }

    pub fn with(number: u64, journal: JournalId, error: Span, time: Timestamp) -> Self {
        let (id, store) = (PhoneId(number), Rc::new(MemoryStore::default()));
        let book = Book::open(
            &PhoneStorage::new(store.clone()),
            journal,
            WriterId::new(id, 0),
            time + error,
        );
        Self {
            id,
            store,
            book,
            error,
            time,
            dice: Dice(number),
        }
    }

    /// A new phone with a wrong clock and a copy of this one's journal.
    pub fn colleague(&self, number: u64, error: Span) -> Self {
        let mut other = Self::with(number, self.book.id(), error, self.time);
        other
            .book
            .import(self.book.parcel(self.book.held()).entries)
            .unwrap();
        other
    }

    pub fn restart(&mut self) {
        let (storage, writer) = (
            PhoneStorage::new(self.store.clone()),
            WriterId::new(self.id, self.dice.next()),
        );
        self.book = Book::open(&storage, self.book.id(), writer, self.time + self.error);
    }

    pub fn at(&mut self, time: Timestamp) {
        self.time = self.time.max(time);
        self.book.tick(self.time + self.error);
    }

    pub fn wait(&mut self, span: Span) {
        self.at(self.time + span);
    }

    pub fn record(&mut self, fact: impl Into<Fact>) -> EntryId {
        self.book.record(vec![fact.into()]).ids[0]
    }

    pub fn state(&self) -> Campaign {
        self.book.state()
    }

    /// How far its game time is ahead of the true time.
    pub fn game_error(&self) -> Span {
        self.book.now() - self.time
    }
}

impl OnLink for Phone {
    fn book(&self) -> &Book<Campaign> {
        &self.book
    }

    fn book_mut(&mut self) -> &mut Book<Campaign> {
        &mut self.book
    }

    fn go_on_to(&mut self, season: JournalId) {
        self.book = self.book.open_season(season.season());
    }

    fn clock_error(&self) -> Span {
        self.error
    }

    fn random(&self) -> [u8; 32] {
        random()
    }
}

/// One phone's side of a guided exchange.
pub struct Side<'a> {
    pub phone: &'a mut Phone,
    pub exchange: Exchange,
}

impl<'a> Side<'a> {
    pub fn of(phone: &'a mut Phone) -> Self {
        Self {
            phone,
            exchange: Exchange::default(),
        }
    }

    pub fn step(&self) -> Step<'_> {
        self.exchange.step(&self.phone.book)
    }

    /// Shows a turn until the other has scanned it, and tells how many frames were shown.
    pub fn show(&mut self, other: &mut Side, missed_percent: usize, dice: &mut Dice) -> u32 {
        self.phone.at(other.phone.time);
        let fountain = Fountain::new(self.exchange.turn(&self.phone.book).pack()).unwrap();
        // The code is up for a while before the camera finds it.
        self.phone.wait(Span::seconds(8));
        let mut scanner = Scanner::default();
        for number in 1.. {
            self.phone.wait(FRAME_TIME);
            other.phone.at(self.phone.time);
            let text = Frame::to_text(&fountain.frame(number, self.phone.book.now()));
            let seen = other.phone.book.now() + Span(dice.below(200) as i64);
            if dice.below(100) >= missed_percent
                && let Scanned::Whole { message, ahead } = scanner.read(&text, Some(seen))
            {
                let Ok(Message::Turn(turn, parcel)) =
                    Message::unpack(&message, &mut { IMPORT_BYTES_MAX })
                else {
                    panic!("not a turn");
                };
                other.exchange.hear(&other.phone.book, turn, parcel, ahead);
                return number;
            }
        }
        unreachable!()
    }

    /// Answers every question, taking the clock nearer the truth to be right.
    pub fn answer(&mut self) {
        if let Step::Clocks { ahead, they_insist } = self.step() {
            let error = self.phone.game_error();
            let mine_is_right = !they_insist && error.abs() <= (error + ahead).abs();
            self.exchange
                .settle_clocks(&mut self.phone.book, mine_is_right);
        }
        if let Step::Preview(_) = self.step() {
            let held = self.phone.book.held().clone();
            if self.exchange.merge(&mut self.phone.book).is_err() {
                assert!(self.phone.store.room.get().is_some());
                assert_eq!(self.phone.book.held(), &held);
            }
        }
    }
}

/// Runs at most `turns` turns, and tells the frames that each took. It stops once both phones
/// know that they match.
pub fn trade(
    first: &mut Phone,
    second: &mut Phone,
    turns: usize,
    missed_percent: usize,
) -> Vec<u32> {
    let dice = &mut Dice(first.time.0 as u64);
    let (mut a, mut b) = (Side::of(first), Side::of(second));
    let mut frames = Vec::new();
    while frames.len() < turns && a.step() != (Step::Matched { they_know: true }) {
        frames.push(a.show(&mut b, missed_percent, dice));
        b.answer();
        std::mem::swap(&mut a, &mut b);
    }
    frames
}

/// A whole exchange.
pub fn meet(first: &mut Phone, second: &mut Phone) -> Vec<u32> {
    let frames = trade(first, second, 9, 0);
    assert!(frames.len() < 9, "the exchange did not end");
    assert_eq!(first.book.held(), second.book.held());
    frames
}

/// The message as it arrives by chat.
pub fn by_text(message: &Message) -> Message {
    match read_text(&message.pack().to_text()) {
        Ok(Reading { mut messages, .. }) => messages.remove(0),
        other => panic!("{:?}", other.err()),
    }
}
