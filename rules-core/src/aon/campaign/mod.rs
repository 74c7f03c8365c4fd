//! A campaign: the facts that its journal holds, and the state that they add up to.

mod club;

use std::rc::Rc;

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

pub use club::{ClubEvent, ClubFact, Details, Established, NewCharacter};

use super::CharacterId;
use super::profile::Physique;
use super::skills::Catalogue;
use crate::journal::{EntryId, Game, WeekTie};
use crate::time::Timestamp;

/// Everything that a campaign stores. A saved format: add to it, but change nothing in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Club(ClubFact),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Club(ClubEvent),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    pub name: String,
    /// On a player's phone, the one character that the campaign is about.
    pub player: Option<CharacterId>,
    /// The open week, counted from 1.
    pub week: u32,
    pub catalogue: Rc<Catalogue>,
    pub characters: LiteMap<CharacterId, Rc<Character>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    pub player: String,
    /// For referees only.
    pub notes: String,
    pub physique: Physique,
    /// No longer played: kept for the record, and left out of lists.
    pub retired: bool,
}

impl Default for Campaign {
    fn default() -> Self {
        Self {
            name: String::new(),
            player: None,
            week: 1,
            catalogue: Rc::default(),
            characters: LiteMap::new(),
        }
    }
}

impl Campaign {
    pub fn character(&self, id: CharacterId) -> Option<&Character> {
        self.characters.get(&id).map(Rc::as_ref)
    }

    pub fn name_of(&self, id: CharacterId) -> &str {
        self.character(id)
            .map_or("Someone unknown", |character| &character.name)
    }

    /// The characters in play, without monsters, in name order.
    pub fn roster(&self) -> Vec<(CharacterId, &Character)> {
        let in_play = (self.characters.iter())
            .filter(|(_, character)| !character.retired && !character.physique.monster)
            .map(|(&id, character)| (id, character.as_ref()));
        crate::order::sorted_by_key(in_play, |(_, character)| character.name.to_lowercase())
    }

    fn character_mut(&mut self, id: CharacterId) -> Option<&mut Character> {
        self.characters.get_mut(&id).map(Rc::make_mut)
    }
}

impl Game for Campaign {
    type Fact = Fact;
    type Event = Event;

    const KIND: &'static str = "campaign";

    fn name(&self) -> &str {
        &self.name
    }

    fn apply(&mut self, fact: &Fact, _id: EntryId, _at: Timestamp) -> Vec<Event> {
        let mut events = Vec::new();
        match fact {
            Fact::Club(fact) => self.apply_club(fact, &mut events),
        }
        events
    }

    fn week_tie(fact: &Fact) -> Option<WeekTie> {
        match fact {
            Fact::Club(fact) => fact.week_tie(),
        }
    }
}
