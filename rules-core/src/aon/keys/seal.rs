//! Sealing a message with a character's key, by XChaCha20-Poly1305.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};

use super::{Key, Secret};
use crate::aon::KeyId;

const NONCE_BYTES: usize = 24;

/// Gives fresh random bytes at each call, from a source that is fit for keys.
pub type Nonces<'a> = &'a dyn Fn() -> [u8; NONCE_BYTES];

/// An exported format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub key: KeyId,
    /// The nonce, and then the packed message enciphered, in base 64.
    text: String,
}

impl Sealed {
    /// `context` is authenticated with it, and is not sent.
    pub(crate) fn new(plain: &[u8], key: &Key, context: &[u8], nonces: Nonces) -> Self {
        Self {
            key: key.id,
            text: STANDARD_NO_PAD.encode(seal(plain, &key.secret, context, nonces)),
        }
    }

    /// `None` if it, or its context, has been changed.
    pub(crate) fn open(&self, key: &Key, context: &[u8]) -> Option<Vec<u8>> {
        unseal(
            &STANDARD_NO_PAD.decode(&self.text).ok()?,
            &key.secret,
            context,
        )
    }
}

/// The nonce, and then `msg` enciphered.
pub(crate) fn seal(msg: &[u8], secret: &Secret, aad: &[u8], nonces: Nonces) -> Vec<u8> {
    let nonce = nonces();
    // This fails only past 256 GB, and a nonce alone opens for nobody.
    let enciphered = cipher(secret).encrypt(&nonce.into(), Payload { msg, aad });
    [&nonce[..], &enciphered.unwrap_or_default()].concat()
}

pub(crate) fn unseal(sealed: &[u8], secret: &Secret, aad: &[u8]) -> Option<Vec<u8>> {
    let (nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
    let opened = cipher(secret).decrypt(nonce.into(), Payload { msg, aad });
    opened.ok()
}

fn cipher(secret: &Secret) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&secret.0.into())
}
