//! A campaign on the starter catalogue, kept in a journal as the app keeps it.

use std::rc::Rc;

use rules_core::aon::campaign::*;
use rules_core::aon::skills::{Definition, Sheet, Swap};
use rules_core::aon::{CharacterId, SkillId};
use rules_core::journal::{Book, EntryId, JournalId, MemoryStore, PhoneStorage, WriterId};
use rules_core::time::{Span, Timestamp};

pub const ASH: CharacterId = CharacterId(1);
pub const BEA: CharacterId = CharacterId(2);

pub struct Club {
    pub book: Book<Campaign>,
}

pub fn ids(list: &str) -> Vec<SkillId> {
    list.split_whitespace().map(SkillId::from).collect()
}

pub fn swap(take: &str, drop: &str) -> Swap {
    let (take, drop) = (ids(take), ids(drop));
    Swap { take, drop }
}

impl Club {
    /// Ash holds these skills and backgrounds, and Bea holds nothing.
    pub fn with(held: &str) -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let book = Book::open(&storage, JournalId(1), WriterId(1), Timestamp(0));
        let mut club = Self { book };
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

    pub fn sheet(&self, who: CharacterId) -> Sheet {
        self.state().character(who).unwrap().sheet.clone()
    }

    /// Records it a minute after the last thing.
    pub fn record(&mut self, fact: impl Into<Fact>) -> (Vec<EntryId>, Vec<Event>) {
        self.book.tick(self.book.now() + Span::minutes(1));
        let recorded = self.book.record(vec![fact.into()]);
        (recorded.ids, recorded.events)
    }

    pub fn swap(&mut self, who: CharacterId, take: &str, drop: &str) -> Vec<EntryId> {
        self.record(self.state().judge_swap(who, &swap(take, drop)))
            .0
    }

    pub fn close(&mut self) -> Vec<EntryId> {
        self.record(self.state().close_week()).0
    }
}
