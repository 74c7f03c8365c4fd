//! Showing that a code or file was made by a phone that holds the campaign.
//!
//! Anyone can read a club's id in a post, so the id shows nothing. The secret is at first the id
//! and the millisecond of the entry that founded the campaign, which every campaign has and no
//! player is sent. Each change of keys replaces it.

use std::sync::Arc;

use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{KeyFact, Keys, Secret};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::ClubFact;
use crate::journal::{Entry, Stamp};

/// A colleague who has missed more changes of keys than this is asked whether to trust the sender.
const CHANGES_SPANNED: usize = 3;

/// An HMAC-SHA-256 under each secret that its reader may be going by. An exported format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof(Vec<Secret>);

impl Proof {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Keys {
    pub(crate) fn prove(&self, text: &str) -> Proof {
        let latest = self.secrets.len().saturating_sub(CHANGES_SPANNED);
        let secrets = self.secrets.iter().enumerate();
        let used = secrets.filter(|&(place, (era, _))| *era == 0 || place >= latest);
        Proof(used.filter_map(|(_, it)| tag(&it.1, text)).collect())
    }

    pub(crate) fn is_proved(&self, text: &str, proof: &Proof) -> bool {
        let mut tags = self.in_force().filter_map(|secret| tag(secret, text));
        tags.any(|it| proof.0.contains(&it))
    }

    /// Whether these hold the secret itself, as a backup does.
    pub(crate) fn is_secret_among(&self, entries: &[Entry<Fact>]) -> bool {
        let secret_in = |entry: &Entry<Fact>| match entry.fact()? {
            Fact::Key(fact) => Some(fact.change_of_keys()?.1.clone()),
            fact => of_founding(fact, entry.stamp(entry.at)),
        };
        (entries.iter().filter_map(secret_in)).any(|it| self.in_force().any(|own| *own == it))
    }

    pub(crate) fn founding(&self) -> Option<&Secret> {
        self.secrets.first().filter(|it| it.0 == 0).map(|it| &it.1)
    }

    /// False only if the journal is empty, or its beginning is lost.
    pub(crate) fn has_a_secret(&self) -> bool {
        !self.secrets.is_empty()
    }

    /// Whether it would alter who can read or be believed, or what shows who can.
    pub(crate) fn would_change(&self, fact: &Fact) -> bool {
        match fact {
            Fact::Key(it @ (KeyFact::Issue(_) | KeyFact::Logins(_) | KeyFact::Change(_))) => {
                it.era() >= self.oldest_era
            }
            Fact::Key(KeyFact::Revoke(..) | KeyFact::InUse(_) | KeyFact::Told(..))
            | Fact::Club(ClubFact::PlayAs(_)) => true,
            _ => fact.names_the_campaign(),
        }
    }

    /// A number that every referee makes alike from this text, and from which nobody else can guess it.
    pub(crate) fn private_digest(&self, text: &str) -> u64 {
        let founding = self.secrets.first().map_or(&Secret([0; 32]), |it| &it.1);
        let bytes = tag(founding, text).and_then(|it| it.0.first_chunk().copied());
        u64::from_le_bytes(bytes.unwrap_or_default())
    }

    fn in_force(&self) -> impl Iterator<Item = &Secret> {
        let current = self.secrets.iter().filter(|it| it.0 == self.oldest_era);
        current.map(|it| &it.1)
    }
}

impl Campaign {
    pub(crate) fn note_founding(&mut self, fact: &Fact, stamp: Stamp) {
        if self.keys.founding().is_none()
            && let Some(secret) = of_founding(fact, stamp)
        {
            Arc::make_mut(&mut self.keys).secrets.insert(0, (0, secret));
        }
    }
}

/// Each season is handed the first one's.
fn of_founding(fact: &Fact, stamp: Stamp) -> Option<Secret> {
    let own = || Secret(Sha256::digest(format!("{} {}", stamp.id, stamp.written.0)).into());
    match fact.beginning() {
        Some(beginning) => beginning.founding.clone(),
        None => fact.names_the_campaign().then(own),
    }
}

fn tag(secret: &Secret, text: &str) -> Option<Secret> {
    let mac = Hmac::<Sha256>::new_from_slice(&secret.0).ok()?;
    Some(Secret(
        mac.chain_update(text).finalize().into_bytes().into(),
    ))
}
