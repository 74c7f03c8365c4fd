//! The envelope that every message travels in: deflated, then written as text for a chat app or
//! for a still QR code.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::exchange::Refusal;
use crate::journal::FORMAT;
use crate::limits::PastLimit;

/// Every code starts with this, the format version, and a mark for how it is written.
const BRAND: &str = "AON";
const TEXT_MARK: char = '-';
const STILL_MARK: char = ':';
pub(crate) const FRAME_MARK: char = '*';
/// Fills a version 23 code.
const STILL_BYTES_MAX: usize = 1050;
const TEXT_END: &str = "-END";

/// A deflated message. Its zlib checksum shows whether it arrived whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed(pub(crate) Vec<u8>);

impl Packed {
    pub fn new(message: &str) -> Self {
        Self(compress_to_vec_zlib(message.as_bytes(), 9))
    }

    /// Inflates at most `room` bytes and takes them off it, so that many codes share one limit.
    pub fn unpack(&self, room: &mut usize) -> Result<String, Refusal> {
        let inflated = decompress_to_vec_zlib_with_limit(&self.0, *room);
        let spent = inflated
            .as_ref()
            .unwrap_or_else(|error| &error.output)
            .len();
        *room = room.saturating_sub(spent);
        let bytes = inflated.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => PastLimit::Bytes.into(),
            _ => Refusal::Damaged,
        })?;
        String::from_utf8(bytes).map_err(|_| Refusal::Damaged)
    }

    /// Letters, digits, `+` and `/`, none of which a chat app turns into bold text or a smiley.
    pub fn to_text(&self) -> String {
        let body = STANDARD_NO_PAD.encode(&self.0);
        format!("{BRAND}{FORMAT}{TEXT_MARK}{body}{TEXT_END}")
    }

    /// Whether a still code of it is sparse enough to scan from a screen.
    pub fn fits_one_code(&self) -> bool {
        self.0.len() <= STILL_BYTES_MAX
    }

    pub fn to_still(&self) -> String {
        qr_text(STILL_MARK, &self.0)
    }

    /// Reads what a QR code holds. A text code that was turned into one elsewhere works too.
    pub fn from_still(text: &str) -> Result<Self, Refusal> {
        match qr_bytes(STILL_MARK, text) {
            Err(Refusal::Foreign) => find_codes(text).next().unwrap_or(Err(Refusal::Foreign)),
            bytes => bytes.map(Self),
        }
    }
}

/// Base 45 fits a QR code's alphanumeric mode, which wastes 3% where base 64 would waste 33%.
pub(crate) fn qr_text(mark: char, bytes: &[u8]) -> String {
    format!("{BRAND}{FORMAT}{mark}{}", base45::encode(bytes))
}

pub(crate) fn qr_bytes(mark: char, text: &str) -> Result<Vec<u8>, Refusal> {
    let after_brand = text.strip_prefix(BRAND).ok_or(Refusal::Foreign)?;
    base45::decode(body(after_brand, mark)?).map_err(|_| Refusal::Damaged)
}

/// What follows the version and the mark.
fn body(after_brand: &str, mark: char) -> Result<&str, Refusal> {
    let marked = after_brand.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &after_brand[..after_brand.len() - marked.len()];
    match (
        digits.parse::<u8>().map(u32::from),
        marked.strip_prefix(mark),
    ) {
        (Ok(1..=FORMAT), Some(body)) => Ok(body),
        (Ok(version), Some(_)) if version > FORMAT => Err(Refusal::Newer),
        _ => Err(Refusal::Foreign),
    }
}

/// Every code in pasted text, in order, whatever is written around them or wraps their lines.
pub fn find_codes(text: &str) -> impl Iterator<Item = Result<Packed, Refusal>> + use<> {
    let joined: String = text
        .chars()
        .filter(|&letter| !is_wrapping(letter))
        .collect();
    let mut unread = joined.len();
    std::iter::from_fn(move || {
        let mut rest = &joined[joined.len() - unread..];
        let code = next_code(&mut rest);
        unread = rest.len();
        code
    })
}

fn next_code(rest: &mut &str) -> Option<Result<Packed, Refusal>> {
    loop {
        *rest = rest.split_once(BRAND)?.1;
        match body(rest, TEXT_MARK) {
            Ok(body) if begins_as_a_code(body) || ends_as_a_code(rest) => {
                return Some(take_code(body, rest));
            }
            Err(Refusal::Newer) if ends_as_a_code(rest) => return Some(Err(Refusal::Newer)),
            // "AON 2 - tonight" is only talk.
            Ok(_) | Err(_) => {}
        }
    }
}

/// In base 64, zlib's header always begins with this letter. A code can also be cut before it.
fn begins_as_a_code(body: &str) -> bool {
    body.starts_with('e') || body.is_empty() || body.starts_with(BRAND)
}

fn ends_as_a_code(after_brand: &str) -> bool {
    let second_mark = after_brand.match_indices(TEXT_MARK).nth(1);
    second_mark.is_some_and(|(place, _)| after_brand[place..].starts_with(TEXT_END))
}

/// What mail and chat apps put into a long line: breaks, quote marks and invisible letters.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '>' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// Moves `rest` past a whole code. After a cut one it stays, as the next may follow at once.
fn take_code<'a>(body: &'a str, rest: &mut &'a str) -> Result<Packed, Refusal> {
    let (letters, end) = body.split_at(body.find(TEXT_MARK).unwrap_or(body.len()));
    *rest = end.strip_prefix(TEXT_END).ok_or(Refusal::Truncated)?;
    let bytes = STANDARD_NO_PAD.decode(letters);
    bytes.map(Packed).map_err(|_| Refusal::Damaged)
}
