//! Stored runs of entries. A chunk is written once under a name that only its writer can make,
//! and never changed, so tabs need no lock to keep clear of each other.
//!
//! Names are `entries/{sort}/{time}-{writer}-{serial}/{part}.{count}`.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::packing::{pack, unpack};
use super::parcel::{read_lines, write_lines};
use super::{Entry, FORMAT, Header, ParcelError, WriterId};
use crate::time::Timestamp;

pub(super) const CHUNKS: &str = "entries/";
/// One action's entries, as plain text.
pub(super) const TAIL: &str = "tail";
/// Older chunks, gathered and deflated.
pub(super) const PACK: &str = "pack";
/// One import, deflated, and kept apart for as long as it can be undone.
pub(super) const IMPORT: &str = "import";
pub(super) const PACK_ENTRIES: usize = 500;

/// A stored chunk that could not be read whole. It is left as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub chunk: String,
    pub kind: DamageKind,
    pub entries_lost: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    Unreadable,
    Newer,
}

/// What a chunk's name says about it.
#[derive(Clone, Copy, Default)]
pub(super) struct Label<'a> {
    pub sort: &'a str,
    /// The same for all the chunks written together.
    pub batch: &'a str,
    pub written: Timestamp,
    pub entries: usize,
}

impl<'a> Label<'a> {
    pub fn of(name: &'a str) -> Self {
        let read = || {
            let (sort, rest) = name.split_once('/')?;
            let (batch, part) = rest.split_once('/')?;
            let written = Timestamp(batch.split_once('-')?.0.parse().ok()?);
            let entries = part.split_once('.')?.1.parse::<u32>().ok()? as usize;
            Some(Self {
                sort,
                batch,
                written,
                entries,
            })
        };
        read().unwrap_or_default()
    }
}

pub(super) fn batch_name(now: Timestamp, writer: WriterId, serial: u32) -> String {
    format!("{}-{writer}-{serial}", now.0.max(0))
}

/// The name and text of one chunk.
pub(super) fn write<F: Serialize>(
    sort: &str,
    batch: &str,
    part: usize,
    entries: &[Entry<F>],
) -> (String, String) {
    let header = Header {
        format: FORMAT,
        entries: entries.len(),
        ..Header::default()
    };
    let name = format!("{sort}/{batch}/{part}.{}", entries.len());
    (name, write_lines(&header, entries))
}

pub(super) fn deflated(text: &str) -> String {
    pack(&FORMAT.to_string(), text.as_bytes())
}

/// Every entry that can be read, and what was wrong if that is not all of them.
pub(super) fn read<F: DeserializeOwned>(
    name: &str,
    stored: String,
) -> (Vec<Entry<F>>, Option<Damage>) {
    let expected = Label::of(name).entries;
    let (entries, kind) = match plain_text(stored) {
        Err(kind) => (Vec::new(), Some(kind)),
        Ok((text, whole)) => {
            let (entries, fault) = read_lines(&text, expected);
            (
                entries,
                (!whole || fault.is_some()).then_some(DamageKind::Unreadable),
            )
        }
    };
    let entries_lost = expected.saturating_sub(entries.len());
    (
        entries,
        kind.map(|kind| Damage {
            chunk: name.into(),
            kind,
            entries_lost,
        }),
    )
}

/// A chunk's lines, and whether they are all there.
fn plain_text(stored: String) -> Result<(String, bool), DamageKind> {
    let packed = (stored.split_once(':'))
        .and_then(|(format, packed)| Some((format.parse::<u32>().ok()?, packed)));
    let (text, whole) = match packed {
        Some((format, _)) if format > FORMAT => return Err(DamageKind::Newer),
        Some((_, packed)) => {
            let unpacked = unpack(packed);
            let whole = unpacked.is_ok();
            let (Ok(bytes) | Err(bytes)) = unpacked;
            (String::from_utf8_lossy(&bytes).into_owned(), whole)
        }
        None => (stored, true),
    };
    match Header::read(&text) {
        Err(ParcelError::Newer) => Err(DamageKind::Newer),
        header => Ok((text, whole && header.is_ok())),
    }
}
