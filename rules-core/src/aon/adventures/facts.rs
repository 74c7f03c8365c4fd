//! What is stored of adventures. A saved format: add to it, but change nothing.

use serde::{Deserialize, Serialize};

use super::{Adventure, Encounter, Odds, Rewrite, Stage};
use crate::aon::{AdventureId, CharacterId, EncounterId, ItemId};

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

impl Share {
    /// The first in the list get what is left over.
    pub fn evenly(item: &ItemId, all: u32, among: &[CharacterId]) -> impl Iterator<Item = Self> {
        let heads = among.len() as u32;
        let share = move |(place, &who)| {
            Self(
                who,
                item.clone(),
                all / heads + u32::from(place < all % heads),
            )
        };
        (0..).zip(among).map(share)
    }
}
