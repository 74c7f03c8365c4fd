//! The state that a journal adds up to: a part for each feature.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::aon::adventures::Adventures;
use crate::aon::chronicle::Noticeboard;
use crate::aon::club::{Character, Namesakes};
use crate::aon::combat::Field;
use crate::aon::desk::Desk;
use crate::aon::downtime::Downtime;
use crate::aon::field::Session;
use crate::aon::keys::Keys;
use crate::aon::membership::Membership;
use crate::aon::safety::Safety;
use crate::aon::season::Season;
use crate::aon::skills::{Catalogue, SkillRules};
use crate::aon::twins::Twins;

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
    pub safety: Arc<Safety>,
    pub twins: Arc<Twins>,
    pub season: Arc<Season>,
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
            safety: Arc::default(),
            twins: Arc::default(),
            season: Arc::default(),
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
            None => (self.session.monster_name(id))
                .or(self.season.stayer(id).map(|it| it.name.as_str()))
                .unwrap_or("Someone unknown"),
        }
    }

    /// The characters in play, without monsters, by the bytes of their lower-case names. Facts and
    /// exports keep this order, so it must not change. A screen lists [`Self::people`].
    pub fn roster(&self) -> Vec<(CharacterId, &Character)> {
        let mut in_play: Vec<_> = self.in_play().collect();
        in_play.sort_by_cached_key(|(_, character)| character.name.to_lowercase());
        in_play
    }

    /// In order of id. The dead of earlier seasons are only in the Field of Remembrance.
    pub(crate) fn in_play(&self) -> impl Iterator<Item = (CharacterId, &Character)> {
        let all = self.characters.iter().map(|(&id, it)| (id, it.as_ref()));
        all.filter(|&(id, it)| !it.retired && !it.physique.monster && !self.is_at_rest(id))
    }

    /// Whether they were dead when the season began, and still are.
    pub(crate) fn is_at_rest(&self, who: CharacterId) -> bool {
        self.season.at_rest.contains(&who) && self.field.fighter(who).is_some_and(|it| it.is_dead())
    }

    pub(crate) fn character_mut(&mut self, id: CharacterId) -> Option<&mut Character> {
        self.characters.get_mut(&id).map(Arc::make_mut)
    }
}
