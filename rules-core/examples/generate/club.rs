//! A seeded referee, who records a club's sessions and swaps.

use std::rc::Rc;

use rules_core::aon::adventures::{Share, Step};
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::club::{ClubFact, NewCharacter};
use rules_core::aon::desk::DeskFact;
use rules_core::aon::field::FieldFact;
use rules_core::aon::stored::{
    BaseCall, Definition, Keyword, Location, Report, Skill, Swap, Triage,
};
use rules_core::aon::{AdventureId, CharacterId, SkillId};
use rules_core::journal::{Book, Game, JournalId, MemoryStore, PhoneId, PhoneStorage, WriterId};
use rules_core::time::{Span, Timestamp};

const JOURNAL: JournalId = JournalId::new(0x0123_4567_89ab);
pub const WEEKS: usize = 30;
const ENTRIES: usize = 10_000;
pub const CHARACTERS: usize = 40;
const PARTY: usize = 8;
const FIGHT_ENTRIES: usize = 40;
/// The longest pause between two entries of a session.
const PAUSE_MS: u64 = 12_000;

#[derive(serde::Deserialize)]
struct Dated {
    fact: Fact,
}

pub struct Club {
    pub storage: Rc<PhoneStorage>,
    phone: PhoneId,
    pub book: Book<Campaign>,
    seed: u64,
}

impl Club {
    pub fn on_phone(store: Rc<MemoryStore>, seed: u64, now: Timestamp) -> Self {
        let (storage, phone) = (PhoneStorage::new(store), PhoneId(seed));
        let book = Book::open(
            &storage,
            storage.latest_season(Campaign::KIND, JOURNAL),
            WriterId::new(phone, 0),
            now,
        );
        Self {
            storage,
            phone,
            book,
            seed,
        }
    }

    /// Each launch is a new writer.
    pub fn reopen(&mut self, now: Timestamp) {
        let writer = WriterId::new(self.phone, self.below(1 << 31));
        let season = self.storage.latest_season(Campaign::KIND, JOURNAL);
        self.book = Book::open(&self.storage, season, writer, now);
    }

    /// Knuth's MMIX generator.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.seed = (self.seed.wrapping_mul(6_364_136_223_846_793_005))
            .wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 33) % bound
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize].clone()
    }

    pub fn record(&mut self, fact: impl Into<Fact>) {
        let pause = Span(self.below(PAUSE_MS) as i64);
        self.book.tick(self.book.now() + pause);
        self.book.record(vec![fact.into()]);
    }

    pub fn party(&self) -> Vec<CharacterId> {
        self.book.state().session.party.clone()
    }

    pub fn found(&mut self, scale: usize) -> serde_json::Result<()> {
        let starter = include_str!("../../data/starter-catalogue.json");
        let mut definitions: Vec<Definition> = serde_json::from_str(starter)?;
        let skills: Vec<Box<Skill>> = (definitions.iter().cloned())
            .filter_map(|definition| match definition {
                Definition::Skill(skill) => Some(skill),
                _ => None,
            })
            .collect();
        for (copy, mut skill) in (skills.len()..100 * scale).zip(skills.into_iter().cycle()) {
            skill.id = format!("{}-{copy}", skill.id).as_str().into();
            skill.name = format!("{} {copy}", skill.name);
            definitions.push(Definition::Skill(skill));
        }
        let mut facts: Vec<_> = definitions.into_iter().map(ClubFact::Define).collect();
        facts.push(ClubFact::Name("Generated club".into()));
        facts.extend((1..=CHARACTERS * scale).map(|number| self.newcomer(number)));
        self.book
            .record(facts.into_iter().map(Fact::Club).collect());
        let example: Vec<Dated> =
            serde_json::from_str(include_str!("../../data/example-game.json"))?;
        let mut own_rules: Vec<_> = example.into_iter().map(|dated| dated.fact).collect();
        own_rules.retain(|it| matches!(it, Fact::Club(ClubFact::Define(_)) | Fact::Adventure(_)));
        self.book.record(own_rules);
        Ok(())
    }

    pub fn newcomer(&mut self, number: usize) -> ClubFact {
        let mut new = NewCharacter {
            who: CharacterId(self.below(1 << 31) << 16 | number as u64),
            week: self.book.state().week,
            name: format!("Hero {number}"),
            player: format!("Player {number}"),
            ..NewCharacter::default()
        };
        new.physique.body = 1 + self.below(3) as u32;
        new.physique.armour = self.below(4) as u32;
        ClubFact::Add(new.into())
    }

    /// The week of a season, counted from 0, that `starts` then: its sessions, and then its desk.
    pub fn play_week(&mut self, week: usize, starts: Timestamp, scale: usize) {
        for of_week in 0..scale {
            let session = week * scale + of_week;
            self.book.upkeep();
            self.reopen(starts + Span::hours(1 + 12 * of_week as i64));
            self.start_session(session);
            self.fight_until(ENTRIES * (session + 1) / WEEKS);
            self.end_session(session);
        }
        self.hold_desk();
    }

    /// Each week has its own copy of the example game's adventure.
    fn begin_adventure(&mut self) {
        let state = self.book.state();
        let id = AdventureId(state.week.into());
        if state.adventures.get(id).is_none() {
            self.record(state.copy_of(&state.adventures.all[0], id));
        }
        if state.adventures.run_of(id).is_none() {
            self.record(state.begin_run(id));
        }
    }

    /// The battleboard, and then the loot of the encounter that is on.
    fn after_fight(&mut self) {
        let party = self.party();
        let report = |&who| Report {
            who,
            armour: Some(self.below(4) as u32),
            ..Report::default()
        };
        let reports = party[..PARTY / 2].iter().map(report).collect();
        self.record(FieldFact::Reports(reports));
        let state = self.book.state();
        if let Some((adventure, run)) = state.adventures.running()
            && let Some(encounter) = run.ahead(adventure).first()
        {
            let loot = encounter.loot.iter();
            let shares = loot.flat_map(|(item, count)| Share::evenly(item, *count, &party));
            self.record(state.finish_encounter(run, encounter.id));
            self.record(run.step(Step::Loot(encounter.id, shares.collect())));
        }
    }

    pub fn start_session(&mut self, session: usize) {
        let state = self.book.state();
        let roster = state.roll();
        let turn = roster.iter().cycle().skip(session * PARTY % roster.len());
        self.record(FieldFact::Join(turn.take(PARTY).map(|it| it.0).collect()));
        self.begin_adventure();
    }

    fn fight_until(&mut self, entries: usize) {
        while self.book.held().len() < entries {
            self.record(FieldFact::FightStarts(self.party()));
            let left = entries.saturating_sub(self.book.held().len());
            (0..left.min(FIGHT_ENTRIES)).for_each(|_| self.call());
            self.record(FieldFact::FightEnds(self.party()));
            self.after_fight();
        }
    }

    pub fn call(&mut self) {
        use BaseCall::*;
        let who = self.pick(&self.party());
        let state = self.book.state();
        let fact = match state.field.fighter(who).map(|fighter| fighter.triage()) {
            Some(Triage::Fine | Triage::Shaken) => {
                let built_in =
                    [Mark, Single, Single, Single, Double, Through, Cleave].map(Keyword::Call);
                let call = self
                    .pick(&[&built_in[..], &state.catalogue.additions.own_call_names()].concat());
                FieldFact::plain_call(call, who, Some(self.pick(Location::ALL)))
            }
            Some(Triage::Wounded) => FieldFact::plain_call(self.pick(&[Bandage, Heal]), who, None),
            Some(Triage::Dead) => FieldFact::set(who, Triage::Shaken, None),
            _ => FieldFact::plain_call(Heal, who, None),
        };
        self.record(fact);
    }

    fn end_session(&mut self, session: usize) {
        // A poison can run out while the others are being settled.
        while let Some(&who) = self.book.state().unsettled().first() {
            self.record(FieldFact::set(who, Triage::Shaken, None));
        }
        let ending = self
            .book
            .state()
            .end_session(&format!("day {session} of week {}", self.book.state().week));
        for fact in ending.expect("everyone has been settled") {
            self.record(fact);
        }
    }

    /// Everyone tries a few swaps and makes the first that is legal.
    fn hold_desk(&mut self) {
        let state = self.book.state();
        let skills: Vec<SkillId> = state.catalogue.skills.keys().cloned().collect();
        for (who, character) in state.roll() {
            let held: Vec<_> = character.skill_set.skills().cloned().collect();
            let legal = (0..4).find_map(|_| {
                let mut swap = Swap::taking(&self.pick(&skills));
                if held.len() >= state.skill_rules.slots {
                    swap.drop.push(self.pick(&held));
                }
                state.check_swap(who, &swap).is_legal().then_some(swap)
            });
            if let Some(swap) = legal {
                self.record(DeskFact::Accept(state.verdict_on(who, &swap, "")));
            }
        }
        self.record(self.book.state().close_week());
    }
}
