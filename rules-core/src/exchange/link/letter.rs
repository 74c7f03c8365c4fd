//! What passes through the relay. An exported format.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::aon::KeyId;
use crate::aon::keys::{Login, Nonces, Secret, seal, unseal};
use crate::exchange::{Packed, Refusal};

/// A relay takes 1 MiB, headers included.
pub(super) const LETTER_BYTES_MAX: usize = 1_000_000;
/// Where a card's subject has its key's id, the club file's has this.
pub(super) const CLUB_FILE: KeyId = KeyId(0);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub subject: String,
    pub bytes: Vec<u8>,
    /// Its number in the relay's stream, once it has one. A request's is one that no wipe repeats.
    pub number: u32,
}

/// Each season has its own. It adds no token, so a relay's settings need not change.
pub(super) fn log_subject(login: &Login, season: u32) -> String {
    match season {
        ..=1 => format!("aon.log.{}", login.channel),
        _ => format!("aon.log.{}-{season}", login.channel),
    }
}

/// `kind` is `card` or `ask`.
pub(super) fn subject(kind: &str, login: &Login, key: KeyId) -> String {
    format!("aon.{kind}.{}.{key}", login.channel)
}

/// The id with which a subject ends.
pub(super) fn key_of(subject: &str) -> Option<KeyId> {
    KeyId::parse(subject.rsplit('.').next()?)
}

impl Letter {
    pub(super) fn plain(subject: String, bytes: Vec<u8>) -> Self {
        Self {
            subject,
            bytes,
            number: 0,
        }
    }

    /// Takes the place of a revoked key's card. Like the signpost, it can only stop a link.
    pub(super) fn revoking(subject: String) -> Self {
        let text = format!("{subject} revoked");
        Self::plain(subject, text.into_bytes())
    }

    pub(super) fn is_a_revoking(&self) -> bool {
        self.bytes.strip_prefix(self.subject.as_bytes()) == Some(b" revoked")
    }

    /// Seals a line of JSON and a message for one subject. The line spares a reader from unpacking
    /// what it has already.
    pub(super) fn new(
        subject: String,
        secret: &Secret,
        label: &impl Serialize,
        packed: &[u8],
        nonces: Nonces,
    ) -> Self {
        let mut plain = serde_json::to_string(label)
            .unwrap_or_default()
            .into_bytes();
        plain.push(b'\n');
        plain.extend(packed);
        let sealed = seal(&plain, secret, subject.as_bytes(), nonces);
        Self::plain(subject, sealed)
    }

    pub(super) fn open<L: DeserializeOwned>(
        &self,
        secret: &Secret,
    ) -> Result<(L, Packed), Refusal> {
        if self.bytes.len() > LETTER_BYTES_MAX {
            return Err(Refusal::Overgrown);
        }
        let plain =
            unseal(&self.bytes, secret, self.subject.as_bytes()).ok_or(Refusal::SealBroken)?;
        let mut parts = plain.splitn(2, |&byte| byte == b'\n');
        let line = parts.next().and_then(|it| str::from_utf8(it).ok());
        let label = line
            .and_then(|it| serde_json::from_str(it).ok())
            .ok_or(Refusal::Damaged)?;
        Ok((label, Packed(parts.next().unwrap_or_default().into())))
    }

    pub(super) fn key(&self) -> Option<KeyId> {
        key_of(&self.subject)
    }
}
