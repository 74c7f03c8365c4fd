//! Phones passing things to each other, with real books on stores in memory.

mod adventures;
mod catching_up;
mod chronicle;
mod clocks;
mod codes;
mod crew_pack;
mod damage;
mod deliveries;
mod downtime;
mod drafts;
mod first_cards;
mod fixtures;
mod frames;
mod giveaways;
mod guided;
mod handset;
mod homes;
mod inbox;
mod jumps;
mod link;
mod link_left_behind;
mod link_strained;
mod lives;
mod lost_phone;
mod meeting;
mod members;
mod merging;
mod opening;
mod phone;
mod players;
mod posts;
mod previews;
mod relay;
mod runs;
mod seals;
mod season_lateness;
mod season_link;
mod seasons;
mod simulation;
mod two_desks;
mod two_writers;
mod verdicts;
mod yearbook;

use proptest::test_runner::{Config, RngSeed};
use rules_core::aon::campaign::Fact;
use rules_core::aon::club::{ClubFact, NewCharacter};
use rules_core::aon::combat::Timer;
use rules_core::aon::field::FieldFact;
use rules_core::aon::stored::{BaseCall, Definition, Location, Triage};
use rules_core::aon::{AdventureId, CharacterId};
use rules_core::time::Span;

use phone::{Dice, Phone};

const BRAN: CharacterId = CharacterId(1);
const WREN: CharacterId = CharacterId(2);

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    }
}

fn starter() -> Vec<Fact> {
    let json = include_str!("../../data/starter-catalogue.json");
    let definitions: Vec<Definition> = serde_json::from_str(json).unwrap();
    definitions
        .into_iter()
        .map(|definition| ClubFact::Define(definition).into())
        .collect()
}

fn add(who: CharacterId, name: &str) -> ClubFact {
    ClubFact::Add(
        NewCharacter {
            who,
            week: 1,
            name: name.into(),
            ..NewCharacter::default()
        }
        .into(),
    )
}

/// A referee's phone on game night, with a campaign that was set up the day before.
fn club() -> Phone {
    club_with(starter())
}

/// For tests that replay it many times.
fn club_with_few_skills() -> Phone {
    let is_kept = |fact: &Fact| {
        matches!(fact, Fact::Club(ClubFact::Define(Definition::Skill(skill)))
            if ["hardy", "archery"].contains(&skill.id.as_str()))
    };
    club_with(starter().into_iter().filter(is_kept).collect())
}

fn club_with(catalogue: Vec<Fact>) -> Phone {
    let mut phone = Phone::new(1);
    phone.book.record(catalogue);
    phone.record(ClubFact::Name("Thornwood".into()));
    phone.record(add(BRAN, "Bran"));
    phone.record(add(WREN, "Wren"));
    phone.wait(Span::hours(24));
    phone
}

fn set(who: CharacterId, triage: Triage) -> FieldFact {
    FieldFact::set(who, triage, None)
}

fn call(base: BaseCall, on: CharacterId) -> FieldFact {
    FieldFact::plain_call(base, on, None)
}

fn triage(phone: &Phone, who: CharacterId) -> Triage {
    phone.state().field.fighter(who).unwrap().triage()
}

fn seconds_left(phone: &Phone, who: CharacterId) -> i64 {
    phone.state().field.left(who, Timer::Injury).unwrap().0 / 1000
}

/// Mostly blows, with outcomes and the turns of a fight among them.
fn field_fact(party: &[CharacterId], dice: &mut Dice) -> FieldFact {
    let (who, at) = (dice.pick(party), Some(dice.pick(Location::ALL)));
    match dice.below(20) {
        0 => FieldFact::FightEnds(party.to_vec()),
        1 => FieldFact::Rest(vec![who]),
        2..=6 => FieldFact::set(who, dice.pick(&Triage::ALL[..5]), at),
        _ => FieldFact::plain_call(dice.pick(BaseCall::ALL), who, at),
    }
}
