//! Telling what pasted text or an opened file is: anything that the app can emit.

use std::rc::Rc;

use super::{Message, Packed, Refusal, find_codes};
use crate::journal::{Header, MemoryStore, ParcelError, PhoneStorage};
use crate::limits::{IMPORT_BYTES_MAX, PastLimit};

/// Many seasons of a club's chat.
const CODES_MAX: usize = 10_000;

pub enum Reading {
    /// The text is a backup of this kind, for `Parcel::read`.
    Backup(Header),
    /// All that some phone had stored, as the crash page saves it.
    Stored(Rc<PhoneStorage>),
    /// At least one message, in the order found, and why any other codes could not be read.
    Codes(Vec<Message>, Vec<Refusal>),
}

pub fn read_text(text: &str) -> Result<Reading, Refusal> {
    if text.len() > IMPORT_BYTES_MAX {
        return Err(PastLimit::Bytes.into());
    }
    let text =
        text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let after_brace = text.strip_prefix('{').unwrap_or_default().trim_start();
    if text.is_empty() {
        return Err(Refusal::Empty);
    } else if after_brace.starts_with("\"aon/") {
        let store = MemoryStore::from_raw(text).map_err(|_| Refusal::StoredDataCut)?;
        return Ok(Reading::Stored(PhoneStorage::new(Rc::new(store))));
    }
    match Header::read(text) {
        Ok(header) => Ok(Reading::Backup(header)),
        Err(ParcelError::Foreign) => read_codes(text),
        Err(error) => Err(error.into()),
    }
}

fn read_codes(text: &str) -> Result<Reading, Refusal> {
    let mut codes: Vec<_> = find_codes(text).take(CODES_MAX + 1).collect();
    if codes.len() > CODES_MAX {
        return Err(Refusal::TooManyCodes);
    } else if codes.is_empty() {
        // What the phone's own camera app copies from a still code.
        codes.push(Packed::from_still(text.trim_end_matches(['\r', '\n'])));
    }
    let (mut messages, mut refusals) = (Vec::new(), Vec::new());
    let mut room = IMPORT_BYTES_MAX;
    for code in codes {
        match code.and_then(|packed| Message::unpack(&packed, &mut room)) {
            Ok(message) => messages.push(message),
            Err(refusal @ Refusal::PastLimit(PastLimit::Bytes)) => return Err(refusal),
            Err(refusal) => refusals.push(refusal),
        }
    }
    match refusals.first() {
        Some(first) if messages.is_empty() => Err(first.clone()),
        _ => Ok(Reading::Codes(messages, refusals)),
    }
}
