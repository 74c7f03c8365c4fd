//! A campaign: the facts that its journal holds, and the state that they add up to.

pub mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::CharacterId;
use super::adventures::Adventures;
use super::adventures::{AdventureEvent, AdventureFact};
use super::chronicle::{ChronicleFact, Noticeboard};
use super::club::{Character, ClubEvent, ClubFact, Namesakes};
use super::combat::Field;
use super::desk::{Desk, DeskEvent, DeskFact};
use super::downtime::{Downtime, DowntimeFact};
use super::field::{FieldEvent, FieldFact, Session};
use super::keys::{KeyFact, Keys};
use super::membership::{Membership, MembershipFact};
use super::skills::{Catalogue, SkillRules};
use crate::journal::{EntryId, Game, WeekTie};
use crate::time::Timestamp;

/// Everything that a campaign stores. A saved format: add to it, but change nothing in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Club(ClubFact),
    Field(FieldFact),
    #[serde(rename = "skills")]
    Desk(DeskFact),
    #[serde(rename = "card")]
    Membership(MembershipFact),
    Adventure(AdventureFact),
    Key(KeyFact),
    Downtime(DowntimeFact),
    Chronicle(ChronicleFact),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Club(ClubEvent),
    Field(FieldEvent),
    Desk(DeskEvent),
    Adventure(AdventureEvent),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    pub name: String,
    /// On a player's phone, the one character that the campaign is about.
    pub player: Option<CharacterId>,
    pub membership: Option<Arc<Membership>>,
    /// The open week, counted from 1.
    pub week: u32,
    pub catalogue: Arc<Catalogue>,
    pub skill_rules: SkillRules,
    pub desk: Arc<Desk>,
    pub characters: BTreeMap<CharacterId, Arc<Character>>,
    pub field: Field,
    pub session: Arc<Session>,
    pub adventures: Arc<Adventures>,
    pub namesakes: Arc<Namesakes>,
    pub keys: Arc<Keys>,
    pub downtime: Arc<Vec<Arc<Downtime>>>,
    pub noticeboard: Arc<Noticeboard>,
}

impl Fact {
    /// Whether it belongs in that character's log.
    pub fn concerns(&self, who: CharacterId) -> bool {
        match self {
            Self::Club(fact) => fact.who() == Some(who),
            Self::Field(fact) => fact.concerns(who),
            Self::Desk(fact) => fact.concerns(who),
            Self::Adventure(fact) => fact.concerns(who),
            Self::Key(fact) => fact.who() == Some(who),
            Self::Downtime(fact) => fact.downtime().who == who,
            Self::Chronicle(fact) => fact.concerns(who),
            Self::Membership(fact) => matches!(fact, MembershipFact::Card(card) if card.who == who),
        }
    }
}

macro_rules! facts_from {
    ($($variant:ident($kind:ty)),+) => {$(
        impl From<$kind> for Fact {
            fn from(fact: $kind) -> Self {
                Self::$variant(fact)
            }
        }
    )+};
}

facts_from!(
    Club(ClubFact),
    Field(FieldFact),
    Desk(DeskFact),
    Membership(MembershipFact),
    Adventure(AdventureFact),
    Key(KeyFact),
    Downtime(DowntimeFact),
    Chronicle(ChronicleFact)
);

impl Event {
    /// Whom it happened to, if it is about one character.
    pub fn who(&self) -> Option<CharacterId> {
        match self {
            Self::Club(
                ClubEvent::UnknownCharacter(who)
                | ClubEvent::AlreadyAdded(who)
                | ClubEvent::AlreadyAnswered(who),
            ) => Some(*who),
            Self::Club(ClubEvent::BadHouseRule(_)) | Self::Adventure(_) => None,
            Self::Field(event) => Some(event.who()),
            Self::Desk(event) => event.who(),
        }
    }
}

impl Default for Campaign {
    fn default() -> Self {
        Self {
            name: String::new(),
            player: None,
            membership: None,
            week: 1,
            catalogue: Arc::default(),
            skill_rules: SkillRules::default(),
            desk: Arc::default(),
            characters: BTreeMap::new(),
            field: Field::default(),
            session: Arc::default(),
            adventures: Arc::default(),
            namesakes: Arc::default(),
            keys: Arc::default(),
            downtime: Arc::default(),
            noticeboard: Arc::default(),
        }
    }
}

impl Campaign {
    pub fn character(&self, id: CharacterId) -> Option<&Character> {
        self.characters.get(&id).map(Arc::as_ref)
    }

    /// What to call someone wherever they are shown: their name, with their player's or a number
    /// after it if another has the same.
    pub fn name_of(&self, id: CharacterId) -> &str {
        self.namesakes
            .label(id)
            .unwrap_or_else(|| self.own_name(id))
    }

    /// The name as it was given, which another may share.
    pub fn own_name(&self, id: CharacterId) -> &str {
        match self.character(id) {
            Some(character) => &character.name,
            None => self.session.monster_name(id).unwrap_or("Someone unknown"),
        }
    }

    /// The characters in play, without monsters, by the bytes of their lower-case names. Facts and
    /// exports keep this order, so it must not change. A screen lists [`Self::people`].
    pub fn roster(&self) -> Vec<(CharacterId, &Character)> {
        let in_play = (self.characters.iter())
            .filter(|(_, character)| !character.retired && !character.physique.monster)
            .map(|(&id, character)| (id, character.as_ref()));
        let mut in_play: Vec<_> = in_play.collect();
        in_play.sort_by_cached_key(|(_, character)| character.name.to_lowercase());
        in_play
    }

    pub(crate) fn character_mut(&mut self, id: CharacterId) -> Option<&mut Character> {
        self.characters.get_mut(&id).map(Arc::make_mut)
    }
}

impl Game for Campaign {
    type Fact = Fact;
    type Event = Event;

    const KIND: &'static str = "campaign";

    fn name(&self) -> &str {
        // One phone may hold a club's campaign, and several characters in it.
        self.membership.as_ref().map_or(&self.name, |it| &it.title)
    }

    fn apply(&mut self, fact: &Fact, id: EntryId, at: Timestamp) -> Vec<Event> {
        let mut events = Vec::new();
        match fact {
            Fact::Club(fact) => self.apply_club(fact, &mut events),
            Fact::Field(fact) => {
                // The referee who begins a session was at it too.
                if let FieldFact::Join(_) = fact {
                    self.note_taking_part(&self.characters_of_referee(id.writer.phone()));
                }
                events.extend(self.apply_field(fact).into_iter().map(Event::Field))
            }
            Fact::Desk(fact) => self.apply_skills(fact, id, at, &mut events),
            Fact::Membership(fact) => self.apply_card(fact),
            Fact::Key(fact) => self.apply_key(fact),
            Fact::Downtime(fact) => events.extend(self.apply_downtime(fact).err().map(Event::Club)),
            Fact::Chronicle(fact) => self.apply_chronicle(fact),
            Fact::Adventure(fact) => {
                events.extend(self.apply_adventure(fact).err().map(Event::Adventure))
            }
        }
        self.field.finish_entry();
        events
    }

    fn advance(&mut self, to: Timestamp) -> Vec<(Timestamp, Event)> {
        (self.field.advance(to).into_iter())
            .map(|(at, ruling)| (at, Event::Field(FieldEvent::Ruled(ruling))))
            .collect()
    }

    fn clock_is_running(&self) -> bool {
        self.field.clock_is_running() || self.fight_clock().is_some_and(|fight| !fight.halted)
    }

    fn next_change(&self) -> Option<Timestamp> {
        self.next_change_in_field()
    }

    fn week_tie(fact: &Fact) -> Option<WeekTie> {
        match fact {
            Fact::Club(fact) => fact.week_tie(),
            Fact::Desk(fact) => fact.week_tie(),
            Fact::Field(_)
            | Fact::Membership(_)
            | Fact::Adventure(_)
            | Fact::Key(_)
            | Fact::Downtime(_)
            | Fact::Chronicle(_) => None,
        }
    }

    fn is_final(fact: &Fact) -> bool {
        matches!(fact, Fact::Key(_))
    }
}
