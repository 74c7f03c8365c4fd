//! What is stored of adventures. A saved format: add to it, but change nothing.

use serde::{Deserialize, Serialize};

use crate::aon::field::Monster;
use crate::aon::stored::{Definition, Physique, is_zero, without_blanks};
use crate::aon::{AdventureId, CharacterId, EncounterId, ItemId, MonsterKindId};
use crate::journal::EntryId;
use crate::vocabulary::vocabulary;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AdventureFact {
    Add(Box<Adventure>),
    Edit(AdventureId, Vec<Rewrite>),
    AddEncounter(AdventureId, Box<Encounter>),
    EditEncounter(AdventureId, EncounterId, Vec<Rewrite>),
    /// Only format 2 wrote this.
    RemoveEncounter(AdventureId, EncounterId),
    /// With the CRC-32 of the name, brief and notes that its writer saw.
    RemoveAsSeen(AdventureId, EncounterId, [u32; 3]),
    Odds(Odds),
    /// This and the next three name no run. Only format 2 wrote them.
    Begin(AdventureId),
    Mark(AdventureId, EncounterId, Stage),
    Loot(AdventureId, EncounterId, Vec<Share>),
    End(AdventureId),
    Step(AdventureId, RunId, Step),
}

/// The day on which a run was begun, counted from 1970, and which of its adventure's runs of that
/// day it is, counted from 1. So two referees who each begin it give it one id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u32, pub u32);

/// An encounter, and how many times it had been brought back in this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene(pub EncounterId, pub u32);

/// Tracked monsters of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival(pub Box<Physique>, pub Vec<Monster>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// It is played until it ends, is set aside, another begins, or the session is over.
    Begin,
    /// For the nth time.
    CarryOn(u32),
    /// After it had been carried on this many times.
    SetAside(u32),
    Start {
        scene: Scene,
        monsters: Vec<Arrival>,
        /// None if it has no fight.
        fighters: Vec<CharacterId>,
    },
    Finish {
        scene: Scene,
        /// The entry that started the fight which this ends.
        fight: Option<EntryId>,
        /// None if no fight was on.
        fighters: Vec<CharacterId>,
        monsters: Vec<CharacterId>,
    },
    Skip(Scene),
    /// Names the playing that is to come.
    PlayAgain(Scene),
    /// An encounter's loot counts once in a run. With no shares, it was left.
    Loot(EncounterId, Vec<Share>),
    End,
}

/// Who gets how many of an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share(pub CharacterId, pub ItemId, pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventure {
    pub id: AdventureId,
    pub name: String,
    pub notes: String,
    /// How many there are to play the monsters, or 0 if that is not known.
    pub crew: u32,
    pub encounters: Vec<Encounter>,
    pub retired: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    /// Unique within its adventure.
    pub id: EncounterId,
    pub name: String,
    /// For the crew.
    pub brief: String,
    /// For the referee.
    pub notes: String,
    pub monsters: Vec<Band>,
    pub loot: Vec<(ItemId, u32)>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub place: String,
    /// How long it should take, or 0 if that is not said.
    #[serde(skip_serializing_if = "is_zero")]
    pub minutes: u32,
    /// One to a line.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub props: String,
}

/// Some monsters of one kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Band {
    #[serde(rename = "card")]
    pub kind: MonsterKindId,
    pub count: u32,
    /// How many times each of them comes back.
    pub respawns: u32,
}

/// One changed field of an adventure or an encounter, so that two referees' edits both hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rewrite {
    Name(String),
    Notes(String),
    Crew(u32),
    Retired(bool),
    /// Any that are not listed go last.
    Order(Vec<EncounterId>),
    Brief(String),
    Monsters(Vec<Band>),
    Loot(Vec<(ItemId, u32)>),
    Place(String),
    Minutes(u32),
    Props(String),
}

vocabulary! {
    pub enum Stage { Waiting = "waiting", Started = "started", Done = "done", Skipped = "skipped" }
}

/// Each side's chance of landing a blow in a round of a rating, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub players: u32,
    pub monsters: u32,
}

impl Default for Odds {
    fn default() -> Self {
        Self {
            players: 50,
            monsters: 35,
        }
    }
}

/// An adventure for another club, with the definitions that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdventureFile {
    pub adventure: Adventure,
    pub definitions: Vec<Definition>,
}

/// An adventure for its crew. It has no field that could hold a referee's notes or the loot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct CrewPack {
    pub name: String,
    pub encounters: Vec<Briefing>,
    /// The monsters, and all that they name.
    #[serde(serialize_with = "without_blanks")]
    pub definitions: Vec<Definition>,
    /// Those of combat that are not as the rule book has them.
    pub house_rules: Vec<(String, String)>,
}

/// What the crew is told of an encounter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    pub name: String,
    pub brief: String,
    pub place: String,
    pub minutes: u32,
    pub props: String,
    pub monsters: Vec<Band>,
}
