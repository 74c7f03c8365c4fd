//! The keys with which a character's cards and requests are sealed. A saved format.

use serde::{Deserialize, Serialize};

use super::{Logins, Secret};
use crate::aon::{CharacterId, KeyId};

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

impl KeyFact {
    /// Of the secrets in it, if it has any.
    pub fn era(&self) -> u32 {
        match self {
            Self::Issue(key) => key.era,
            Self::Logins(logins) => logins.referees.era,
            Self::Revoke(..) | Self::InUse(_) => 0,
        }
    }
}
