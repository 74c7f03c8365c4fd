//! The keys with which a character's cards and requests are sealed. A saved format.

use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use super::Logins;
use crate::aon::campaign::Campaign;
use crate::aon::{CharacterId, KeyId};

/// Saved in base 64, and never shown.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub id: KeyId,
    pub who: CharacterId,
    pub secret: Secret,
    /// The live link's, when this was made.
    #[serde(default)]
    pub era: u32,
}

/// Gives fresh random bytes at each call, from a source that is fit for keys.
pub type Random<'a> = &'a dyn Fn() -> [u8; 32];

pub(crate) fn random_id(random: Random) -> KeyId {
    let [a, b, c, d, e, f, ..] = random();
    KeyId(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]))
}

impl Key {
    pub fn new(who: CharacterId, era: u32, random: Random) -> Self {
        Self {
            id: random_id(random),
            who,
            secret: Secret(random()),
            era,
        }
    }
}

/// None of these can be struck out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyFact {
    Issue(Key),
    Revoke(CharacterId, Vec<KeyId>),
    /// A sealed request has come from this character.
    InUse(CharacterId),
    /// The live link is set up, afresh or for the first time.
    Logins(Box<Logins>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// Oldest first. Two referees may each have invited one player.
    pub working: Vec<Key>,
    /// Kept, because a wrong clock can put a revoking before its key.
    revoked: Vec<KeyId>,
    in_use: Vec<CharacterId>,
    pub logins: Option<Logins>,
    oldest_era: u32,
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

impl KeyFact {
    pub fn who(&self) -> Option<CharacterId> {
        match self {
            Self::Issue(Key { who, .. }) | Self::Revoke(who, _) | Self::InUse(who) => Some(*who),
            Self::Logins(_) => None,
        }
    }

    /// Of the secrets in it, if it has any.
    pub fn era(&self) -> u32 {
        match self {
            Self::Issue(key) => key.era,
            Self::Logins(logins) => logins.referees.era,
            Self::Revoke(..) | Self::InUse(_) => 0,
        }
    }
}

impl Campaign {
    /// The living who have no key that works, in name order.
    pub fn uninvited(&self) -> Vec<CharacterId> {
        let roster = self.roster().into_iter().map(|(who, _)| who);
        (roster.filter(|&who| !self.is_dead(who) && self.keys.latest_of(who).is_none())).collect()
    }

    /// Whether its journal has a key that works, as a referee's or as a player's.
    pub fn holds_keys(&self) -> bool {
        !self.keys.working.is_empty()
    }

    pub(crate) fn apply_key(&mut self, fact: &KeyFact) {
        let keys = Arc::make_mut(&mut self.keys);
        match fact {
            KeyFact::Issue(key) => keys.hold(key),
            KeyFact::Revoke(_, ids) => {
                keys.revoked.extend(ids);
                keys.working.retain(|key| !ids.contains(&key.id));
            }
            KeyFact::InUse(who) if keys.is_in_use(*who) => {}
            KeyFact::InUse(who) => keys.in_use.push(*who),
            KeyFact::Logins(logins) => {
                keys.oldest_era = keys.oldest_era.max(logins.oldest_era);
                keys.working.retain(|key| key.era >= logins.oldest_era);
                if logins.referees.era >= keys.era() {
                    keys.logins = Some(Logins::clone(logins));
                }
            }
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Secret")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        STANDARD_NO_PAD.encode(secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = STANDARD_NO_PAD.decode(text).unwrap_or_default();
        (bytes.try_into().map(Self)).map_err(|_| "a key is 32 bytes in base 64")
    }
}
