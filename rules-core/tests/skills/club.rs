//! A campaign on the starter catalogue, kept in a journal as the app keeps it.

use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, Event, Fact, Family, Happening};
use rules_core::aon::club::{CharacterForm, ClubFact, Established, NewCharacter, SaveCharacter};
use rules_core::aon::control::{Offer, Said, Tap};
use rules_core::aon::desk::{WeekOutcome, WeekTap};
use rules_core::aon::membership::{Issue, MembershipFact};
use rules_core::aon::skills::SkillSet;
use rules_core::aon::stored::{Definition, Skill, Swap};
use rules_core::aon::{CharacterId, SkillId};
use rules_core::exchange::Merge;
use rules_core::journal::{Book, EntryId, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId};
use rules_core::time::{Span, Timestamp};

pub const ASH: CharacterId = CharacterId(1);
pub const BEA: CharacterId = CharacterId(2);

pub struct Club {
    pub book: Book<Campaign>,
    storage: Rc<PhoneStorage>,
}

pub fn ids(list: &str) -> Vec<SkillId> {
    list.split_whitespace().map(SkillId::from).collect()
}

pub fn swap(take: &str, drop: &str) -> Swap {
    let (take, drop) = (ids(take), ids(drop));
    Swap { take, drop }
}

pub fn labels<T>(offers: impl IntoIterator<Item = Offer<T>>) -> Vec<String> {
    offers.into_iter().map(|offer| offer.label).collect()
}

/// The tap of the button with this label.
pub fn button<T>(offers: impl IntoIterator<Item = Offer<T>>, label: &str) -> T {
    let found = offers.into_iter().find(|offer| offer.label == label);
    found
        .unwrap_or_else(|| panic!("{label} is not offered"))
        .tap
}

impl Club {
    /// Ash holds these skills and backgrounds, and Bea holds nothing.
    pub fn with(held: &str) -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let book = Book::open(&storage, JournalId::new(1), WriterId(1), Timestamp(0));
        let mut club = Self { book, storage };
        let starter: Vec<Definition> =
            serde_json::from_str(include_str!("../../data/starter-catalogue.json")).unwrap();
        (club.book).record(
            starter
                .into_iter()
                .map(|it| ClubFact::Define(it).into())
                .collect(),
        );
        for (who, name, skills) in [(ASH, "Ash", ids(held)), (BEA, "Bea", Vec::new())] {
            club.record(ClubFact::Add(Box::new(NewCharacter {
                who,
                week: 1,
                name: name.into(),
                established: Established {
                    skills,
                    earned: Vec::new(),
                },
                ..NewCharacter::default()
            })));
        }
        club
    }

    pub fn state(&self) -> Campaign {
        self.book.state()
    }

    pub fn skill_set(&self, who: CharacterId) -> SkillSet {
        self.state().character(who).unwrap().skill_set.clone()
    }

    /// Records it a minute after the last thing.
    pub fn record(&mut self, fact: impl Into<Fact>) -> (Vec<EntryId>, Vec<Event>) {
        self.wait();
        let recorded = self.book.record(vec![fact.into()]);
        (recorded.ids, recorded.events)
    }

    /// Taps it a minute after the last thing.
    pub fn tap(&mut self, tap: &impl Tap) -> Said {
        self.wait();
        (self.book.tap(tap)).unwrap_or_else(|refusal| panic!("refused: {refusal}"))
    }

    pub fn join_a_club(&mut self) {
        self.record(ClubFact::PlayAs(ASH));
        self.record(MembershipFact::ClubFile(Issue::default()));
    }

    pub fn swap(&mut self, who: CharacterId, take: &str, drop: &str) -> Vec<EntryId> {
        self.record(self.state().judge_swap(who, &swap(take, drop)))
            .0
    }

    pub fn close(&mut self) -> Vec<EntryId> {
        self.record(self.state().close_week()).0
    }

    pub fn perform(&mut self, tap: WeekTap) -> WeekOutcome {
        self.wait();
        tap.perform(&mut self.book)
    }

    pub fn undo_close(&mut self) {
        let state = self.state();
        self.perform(button(
            WeekTap::undoing(&state, state.week - 1),
            "Undo close",
        ));
    }

    /// Another referee's phone, with a copy of the journal.
    pub fn colleague(&self, phone: u64) -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let writer = WriterId::new(PhoneId(phone), 0);
        let book = Book::open(&storage, JournalId::new(1), writer, self.book.now());
        let mut other = Self { book, storage };
        other.hear_from(self);
        other
    }

    pub fn hear_from(&mut self, other: &Self) {
        self.book.tick(self.book.now().max(other.book.now()));
        let entries = other.book.parcel(other.book.held()).entries;
        Merge::of(&self.book, entries)
            .apply(&mut self.book)
            .unwrap();
    }

    pub fn wait(&mut self) {
        self.book.tick(self.book.now() + Span::minutes(1));
    }

    /// Writes a checkpoint, and opens the journal again from it.
    pub fn relaunch(&mut self) {
        self.book.upkeep();
        self.wait();
        let writer = WriterId(self.book.writer().0 + 1);
        self.book = Book::open(&self.storage, JournalId::new(1), writer, self.book.now());
    }

    /// Loses the first thing that it stored.
    pub fn lose_a_chunk(&mut self) {
        let chunks = self.book.folder().within("entries/");
        chunks.remove(&chunks.names()[0]);
    }

    pub fn earned(&self, who: CharacterId, skill: &str) -> u32 {
        self.skill_set(who).interactives(&skill.into())
    }

    pub fn redefine(&mut self, id: &str, change: impl FnOnce(&mut Skill)) {
        let mut skill = self.state().catalogue.skill(&id.into()).unwrap().clone();
        change(&mut skill);
        self.record(ClubFact::Define(Definition::Skill(Box::new(skill))));
    }

    /// Saves the form of an existing character.
    pub fn edit(&mut self, who: CharacterId, fill: impl FnOnce(&mut CharacterForm)) {
        let mut form = CharacterForm::default();
        fill(&mut form);
        self.tap(&SaveCharacter::correcting(who, form).tap);
    }

    /// Each line of the log, with what came of it.
    pub fn log(&self) -> Vec<String> {
        let (state, mut lines) = (self.state(), Vec::new());
        let replay = self.book.replay_since(Timestamp(i64::MIN), Vec::new());
        replay.log(self.book.now(), &mut |line| {
            let fact = line.entry.and_then(|entry| entry.fact());
            let fact = fact.map(|fact| fact.words(&state));
            let events = line.events.iter().map(|event| event.words(&state));
            lines.push(fact.into_iter().chain(events).collect::<Vec<_>>().join(" "));
        });
        lines
    }
}
