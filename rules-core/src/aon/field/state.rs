//! Who is on the field today, and the fight that they are in.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Day, Fights};
use crate::aon::combat::Death;
use crate::aon::stored::{Keyword, Location, Triage};
use crate::aon::{CharacterId, ItemId, SkillId, StatusId};
use crate::journal::{EntryId, PhoneId};
use crate::time::Timestamp;

const DAYS_REMEMBERED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// In the order of joining, so that tiles keep their places.
    pub party: Vec<CharacterId>,
    /// The tracked monsters now on the field.
    pub monsters: Vec<CharacterId>,
    /// Deaths that a new day overruled and no referee has looked at.
    pub spared: BTreeMap<CharacterId, Death>,
    /// When today's last fight was ended.
    pub fight_ended: Option<Timestamp>,
    pub fights: Fights,
    /// Kept after they leave, for the log.
    monster_names: Arc<BTreeMap<CharacterId, Arc<str>>>,
    /// Who has had each recent day, in id order.
    pub(super) days: Vec<(Day, Vec<CharacterId>)>,
    pub(crate) last_day: Option<Timestamp>,
    /// The entries that started the party's session: two referees may each have done so.
    pub starts: Vec<EntryId>,
    /// The same for the last session that ended.
    pub(super) last_starts: Vec<EntryId>,
    /// The last sign of play in this session or, on a player's phone, since their last new day.
    pub last_played: Option<Timestamp>,
    /// When the last party went home.
    pub ended: Timestamp,
    /// From an ending until the next start: those whom a colleague's late entries have touched.
    pub(super) stragglers: Option<Vec<CharacterId>>,
    pub(super) rows: BTreeMap<CharacterId, Row>,
    /// Oldest first.
    pub claims: Vec<Claimed>,
}

/// What a player has said on the battleboard since one fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    /// When that fight was ended.
    pub after: Option<Timestamp>,
    /// Their triage and body hits before they said anything.
    pub before: (Triage, u32),
    /// The same, as their last answer left them.
    pub left: (Triage, u32),
    pub last_said: Timestamp,
    pub word: Option<Triage>,
    pub at: Option<Location>,
    pub body: Option<u32>,
    /// What they carried before they said anything.
    pub had: Vec<(ItemId, u32)>,
}

/// Something that has only just been said, so that another referee may be about to say it too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claimed {
    pub who: CharacterId,
    pub claim: Claim,
    /// The call and its place, if this is what a blow did.
    pub blow: Option<(Keyword, Option<Location>)>,
    pub at: Timestamp,
    pub by: Vec<PhoneId>,
}

/// How an entry says that someone now is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Claim {
    Triage(Triage),
    Body(u32),
    Armour(u32),
    UsesLeft(SkillId, u32),
    ItemsLeft(ItemId, u32),
    Bears(StatusId, bool),
    OutOfDanger,
    Resting,
    Repaired,
    /// They have made their last effort.
    Spent,
    AtARite,
}

impl Session {
    pub fn is_on(&self) -> bool {
        !self.party.is_empty() || !self.monsters.is_empty()
    }

    /// A session that has just begun, with only them in it.
    pub(crate) fn with_only(&self, who: CharacterId) -> Self {
        let (monsters, party) = [who].iter().partition(|it| self.monsters.contains(it));
        Self {
            party,
            monsters,
            monster_names: self.monster_names.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn monster_name(&self, who: CharacterId) -> Option<&str> {
        self.monster_names.get(&who).map(Arc::as_ref)
    }

    pub(super) fn add_monster(&mut self, who: CharacterId, name: &str) {
        (self.stragglers.as_mut().unwrap_or(&mut self.monsters)).push(who);
        self.name_monster(who, name);
    }

    pub(super) fn name_monster(&mut self, who: CharacterId, name: &str) {
        Arc::make_mut(&mut self.monster_names).insert(who, name.into());
    }

    pub(super) fn close(&mut self, at: Timestamp) {
        (self.last_starts, self.ended) = (std::mem::take(&mut self.starts), at);
    }

    /// Tells whether the day is new to them.
    pub(super) fn count_day(&mut self, day: &Day, who: CharacterId) -> bool {
        let index = self
            .days
            .iter()
            .position(|(known, _)| known == day)
            .unwrap_or_else(|| {
                if self.days.len() == DAYS_REMEMBERED {
                    self.days.remove(0);
                }
                self.days.push((day.clone(), Vec::new()));
                self.days.len() - 1
            });
        let counted = &mut self.days[index].1;
        (counted.binary_search(&who))
            .map_err(|place| counted.insert(place, who))
            .is_err()
    }
}
