//! A journal with three characters, who have one ability of each kind between them.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Campaign, Event, Fact};
use rules_core::aon::club::{ClubFact, Established, NewCharacter};
use rules_core::aon::combat::Fighter;
use rules_core::aon::field::FieldEvent;
use rules_core::aon::stored::{
    Ability, BaseCall, Definition, Grants, Physique, Price, Skill, Uses, Worn,
};
use rules_core::journal::{Book, JournalId, MemoryStore, PhoneStorage, WriterId};
use rules_core::time::{Span, Timestamp};

pub const START: Timestamp = Timestamp(1_800_000_000_000);
pub const ASH: CharacterId = CharacterId(0);
pub const BEA: CharacterId = CharacterId(1);
pub const CY: CharacterId = CharacterId(2);
pub const ALL: [CharacterId; 3] = [ASH, BEA, CY];

pub const ABILITIES: [(&str, Uses, Price); 4] = [
    ("hex", Uses::AtWill, Price::Call(BaseCall::Through)),
    ("doom", Uses::Day(2), Price::DeathCount),
    ("burn", Uses::Encounter(2), Price::NoAbilities(60)),
    ("rage", Uses::AtWill, Price::NoWeapon(60)),
];

pub const STATUSES: [&str; 5] = ["asleep", "poisoned", "shielded", "withered", "rotting"];
pub const CLUB_CALLS: [&str; 4] = ["sleep", "venom", "shield", "rot"];
pub const ITEMS: [&str; 2] = ["potion", "amulet"];
const CLUB_RULES: &str = r#"[
    {"status": {"id": "asleep", "name": "asleep", "lasts": "5:00", "stops": ["waking"],
        "lifted_by": ["damage"]}},
    {"status": {"id": "poisoned", "name": "poisoned", "lasts": "1:00", "then": {"call": "single"},
        "lifted_by": ["cure"]}},
    {"status": {"id": "shielded", "name": "shielded", "lasts": "fight", "ward": 2,
        "grants": {"body": 2, "immune": ["@sleep"]}}},
    {"status": {"id": "withered", "name": "withered", "lifted_by": ["rest"],
        "grants": {"body": -1, "armour": -1}}},
    {"status": {"id": "rotting", "name": "rotting", "lasts": "2:30", "stops": ["healing"],
        "then": "death-count"}},
    {"call": {"id": "sleep", "gives": "asleep"}},
    {"call": {"id": "venom", "deals": "single", "gives": "poisoned", "past_armour": true}},
    {"call": {"id": "shield", "deals": "bandage", "gives": "shielded"}},
    {"call": {"id": "rot", "deals": "crush", "gives": "rotting"}},
    {"item": {"id": "potion", "makes": ["cure", "@shield"]}},
    {"item": {"id": "amulet", "grants": {"armour": 1}}}
]"#;

fn club_rules() -> Vec<Fact> {
    let all: Vec<Definition> = serde_json::from_str(CLUB_RULES).unwrap();
    all.into_iter()
        .map(|it| ClubFact::Define(it).into())
        .collect()
}

pub fn founding() -> Vec<Fact> {
    let skills = ABILITIES.map(|(name, uses, price)| {
        let ability = Some(Ability {
            uses,
            call: Some(BaseCall::Blast.into()),
            price: Some(price),
            ..Ability::default()
        });
        let grants = Grants {
            ability,
            ..Grants::default()
        };
        let skill = Skill {
            id: name.into(),
            name: name.into(),
            grants,
            ..Skill::default()
        };
        ClubFact::Define(Definition::Skill(skill.into()))
    });
    let people = [
        (ASH, "Ash", 1, Worn::None),
        (BEA, "Bea", 3, Worn::Full),
        (CY, "Cy", 2, Worn::None),
    ];
    let people = people.map(|(who, name, body, worn)| {
        let skills = ABILITIES
            .iter()
            .filter(|_| who != ASH)
            .map(|ability| ability.0.into())
            .collect();
        ClubFact::Add(Box::new(NewCharacter {
            who,
            week: 1,
            name: name.into(),
            physique: Physique {
                body,
                worn,
                ..Physique::default()
            },
            established: Established {
                skills,
                ..Established::default()
            },
            ..NewCharacter::default()
        }))
    });
    skills.into_iter().chain(people).map(Fact::from).collect()
}

pub struct Game {
    pub book: Book<Campaign>,
    pub storage: Rc<PhoneStorage>,
}

impl Game {
    /// Founded an hour before `START`, so that entries can be dated earlier.
    pub fn new() -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let mut book = Book::open(
            &storage,
            JournalId::new(1),
            WriterId(1),
            START - Span::hours(1),
        );
        book.record(founding());
        book.record(club_rules());
        book.tick(START);
        Self { book, storage }
    }

    pub fn enter(&mut self, fact: impl Into<Fact>) -> Vec<FieldEvent> {
        let events = self.book.record(vec![fact.into()]).events.into_iter();
        let in_field = |event| {
            if let Event::Field(event) = event {
                Some(event)
            } else {
                None
            }
        };
        events.filter_map(in_field).collect()
    }

    pub fn wait(&mut self, span: Span) {
        self.book.tick(self.book.now() + span);
    }

    pub fn state(&self) -> Campaign {
        self.book.state()
    }

    pub fn fighter(&self, who: CharacterId) -> Fighter {
        self.state().field.fighter(who).unwrap().clone()
    }
}
