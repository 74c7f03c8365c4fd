//! A referee's phone with the example game on it, in mid-session and with no fight on.

use std::fmt::Debug;
use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::adventures::MonsterPicks;
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::club::ClubFact;
use rules_core::aon::combat::Fighter;
use rules_core::aon::control::{Offer, Tap};
use rules_core::aon::field::{Battleboard, Counts, FightTap, Pad, ReportRow, ReportTap};
use rules_core::aon::stored::{Definition, Triage};
use rules_core::exchange::{Merge, ReviewTap, findings, note_held_by_another_phone};
use rules_core::journal::{Book, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId};
use rules_core::time::{Span, Timestamp};
use serde::Deserialize;

pub const TODAY: &str = "2027-01-15";
const START: Timestamp = Timestamp(1_800_000_000_000);

pub struct Referee {
    pub book: Book<Campaign>,
}

impl Referee {
    pub fn new() -> Self {
        #[derive(Deserialize)]
        struct Dated {
            ago: Span,
            fact: Fact,
        }
        let story: Vec<Dated> =
            serde_json::from_str(include_str!("../../data/example-game.json")).unwrap();
        let catalogue: Vec<Definition> =
            serde_json::from_str(include_str!("../../data/starter-catalogue.json")).unwrap();
        let beginning = story[0].ago;
        let defined = (catalogue.into_iter()).map(|it| (beginning, ClubFact::Define(it).into()));
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let mut book = Book::open(&storage, JournalId::new(1), WriterId(1), START);
        book.record_dated(
            defined
                .chain(story.into_iter().map(|it| (it.ago, it.fact)))
                .collect(),
        );
        Self { book }
    }

    /// Another phone, which this one knows to hold the game so far.
    pub fn colleague(&self) -> Self {
        note_held_by_another_phone(&self.book, self.book.held());
        self.copy_on(PhoneId(2))
    }

    pub fn copy(&self) -> Self {
        self.copy_on(PhoneId(3))
    }

    fn copy_on(&self, phone: PhoneId) -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let writer = WriterId::new(phone, 0);
        let mut book = Book::open(&storage, self.book.id(), writer, self.book.now());
        book.import(self.book.parcel(self.book.held()).entries)
            .unwrap();
        book.finish_rebuild();
        Self { book }
    }

    /// Merges the other's journal, and catches up with its clock.
    pub fn take_from(&mut self, other: &Self) {
        self.book.tick(self.book.now().max(other.book.now()));
        let merge = Merge::of(&self.book, other.book.parcel(other.book.held()).entries);
        merge.apply(&mut self.book).unwrap();
    }

    pub fn findings(&self) -> Vec<&'static str> {
        findings(&self.book).iter().map(|it| it.title).collect()
    }

    /// Answers the only finding, which must then be gone.
    pub fn answer(&mut self, label: &str) {
        let [finding] = &findings(&self.book)[..] else {
            panic!("{:?}", findings(&self.book))
        };
        labelled(ReviewTap::remedies(finding), label).tap(&mut self.book);
        assert_eq!(findings(&self.book), []);
    }

    pub fn row(&self, name: &str) -> ReportRow {
        let (who, rows) = (self.who(name), Battleboard::of(&self.state()).rows);
        rows.into_iter().find(|it| it.who == who).unwrap()
    }

    /// Taps a key in their row of the battleboard, and returns the toast.
    pub fn say(&mut self, name: &str, what: &str, label: &str) -> String {
        let row = self.row(name);
        if what == "Triage" {
            return self.tap(&ReportTap::triage(
                row.who,
                Triage::from_word(label).unwrap(),
            ));
        }
        let mut menus = row.numbers.into_iter().chain(row.injured_at);
        let menu = menus.find(|it| it.label == what).expect(what);
        self.tap(&labelled(menu.offers, label))
    }

    pub fn state(&self) -> Campaign {
        self.book.state()
    }

    pub fn wait(&mut self, span: Span) {
        self.book.tick(self.book.now() + span);
    }

    pub fn who(&self, name: &str) -> CharacterId {
        let state = self.state();
        let mut all = state.field.fighters().map(|(who, _)| who);
        all.find(|&who| state.name_of(who).starts_with(name))
            .expect(name)
    }

    pub fn sees(&self, name: &str) -> Fighter {
        self.state().field.fighter(self.who(name)).unwrap().clone()
    }

    /// Returns the toast.
    pub fn tap(&mut self, tap: &impl Tap<Refusal: Debug>) -> String {
        self.book.tap(tap).unwrap().words
    }

    /// Taps a button in the fight's dock, or the one beside the counts.
    pub fn fight(&mut self, label: &str) -> String {
        self.tap(&labelled(self.fight_offers(), label))
    }

    pub fn fight_offers(&self) -> Vec<Offer<FightTap>> {
        let halt = Counts::of(&self.state(), false).map(|it| it.halt);
        FightTap::offers(&self.state())
            .into_iter()
            .chain(halt)
            .collect()
    }

    /// Picks these monsters' cards, and taps a button.
    pub fn make_up(&mut self, kinds: &[&str], tracks: bool, label: &str) -> String {
        let mut picks = MonsterPicks::default();
        kinds.iter().for_each(|&kind| picks.add(&kind.into()));
        let seed = self.book.held().len() as u64 + self.book.writer().0;
        self.tap(&labelled(picks.offers(&self.state(), tracks, seed), label))
    }

    /// Opens someone's pad and taps these.
    pub fn enter(&mut self, name: &str, labels: &[&str]) -> Pad {
        let mut pad = Pad::new(self.who(name));
        self.go_on(&mut pad, labels);
        pad
    }

    pub fn go_on(&mut self, pad: &mut Pad, labels: &[&str]) {
        for label in labels {
            pad.tap(labelled(pad.offers(&self.state()), label), &mut self.book);
        }
    }
}

pub fn labels<T>(offers: impl IntoIterator<Item = Offer<T>>) -> Vec<String> {
    offers.into_iter().map(|it| it.label).collect()
}

pub fn labelled<T>(offers: impl IntoIterator<Item = Offer<T>>, label: &str) -> T {
    let (found, others): (Vec<_>, Vec<_>) = offers.into_iter().partition(|it| it.label == label);
    let first = found.into_iter().next();
    first
        .unwrap_or_else(|| panic!("“{label}” is not among {:?}", labels(others)))
        .tap
}
