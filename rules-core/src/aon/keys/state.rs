//! The keys that a campaign holds.

use serde::{Deserialize, Serialize};

use super::{Key, KeyFact, Logins};
use crate::aon::{CharacterId, KeyId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// Oldest first. Two referees may each have invited one player.
    pub working: Vec<Key>,
    /// Kept, because a wrong clock can put a revoking before its key.
    pub(super) revoked: Vec<KeyId>,
    pub(super) in_use: Vec<CharacterId>,
    pub logins: Option<Logins>,
    pub(super) oldest_era: u32,
}

impl Keys {
    pub fn get(&self, id: KeyId) -> Option<&Key> {
        self.working.iter().find(|key| key.id == id)
    }

    pub fn latest_of(&self, who: CharacterId) -> Option<&Key> {
        self.working.iter().rfind(|key| key.who == who)
    }

    /// Whether they have ever sent a sealed request.
    pub fn is_in_use(&self, who: CharacterId) -> bool {
        self.in_use.contains(&who)
    }

    pub fn era(&self) -> u32 {
        self.logins.as_ref().map_or(0, |it| it.referees.era)
    }

    pub(crate) fn hold(&mut self, key: &Key) {
        if key.era >= self.oldest_era
            && !self.revoked.contains(&key.id)
            && self.get(key.id).is_none()
        {
            self.working.push(key.clone());
        }
    }

    /// Revokes every key of theirs that this phone knows of.
    pub fn revoking(&self, who: CharacterId) -> KeyFact {
        let theirs = self.working.iter().filter(|key| key.who == who);
        KeyFact::Revoke(who, theirs.map(|key| key.id).collect())
    }
}
