//! What is stored of adventures. A saved format: add to it, but change nothing.

use serde::{Deserialize, Serialize};

use crate::aon::stored::Definition;
use crate::aon::{AdventureId, CharacterId, EncounterId, ItemId, MonsterKindId};
use crate::vocabulary::vocabulary;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AdventureFact {
    Add(Box<Adventure>),
    Edit(AdventureId, Vec<Rewrite>),
    AddEncounter(AdventureId, Box<Encounter>),
    EditEncounter(AdventureId, EncounterId, Vec<Rewrite>),
    RemoveEncounter(AdventureId, EncounterId),
    Odds(Odds),
    /// It runs until it is ended, another begins, or the session is over.
    Begin(AdventureId),
    Mark(AdventureId, EncounterId, Stage),
    /// It counts once in a run, however many referees enter it.
    Loot(AdventureId, EncounterId, Vec<Share>),
    End(AdventureId),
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
