//! Checksums. Each line of JSON ends with its own, so that a line stands or falls alone, wherever
//! it is in a file. This is a saved format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VALUE_START: &str = "{\"checked\":";
const FIELD: &str = ",\"sum\":\"";
const END: &str = "\"}";
const DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Check {
    Sound,
    Absent,
    Failed,
}

pub(crate) fn checksum(text: &str) -> u32 {
    static CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC_32.checksum(text.as_bytes())
}

/// A line that holds one JSON object, with its checksum as the last field, in place of any other.
pub fn checksummed(line: &str) -> String {
    let unclosed = || line.strip_suffix('}').unwrap_or(line);
    let fields = split(line).map_or_else(unclosed, |(fields, _)| fields);
    format!("{fields}{FIELD}{:0DIGITS$x}{END}", checksum(fields))
}

pub(super) fn check(line: &str) -> Check {
    match split(line) {
        None => Check::Absent,
        Some((fields, sum)) if u32::from_str_radix(sum, 16) == Ok(checksum(fields)) => Check::Sound,
        Some(_) => Check::Failed,
    }
}

#[derive(Serialize, Deserialize)]
struct Checked<T> {
    checked: T,
}

/// Any value as JSON with a checksum, for what is stored outside the journal.
pub(crate) fn to_checked_json<T: Serialize + ?Sized>(checked: &T) -> Option<String> {
    Some(checksummed(
        &serde_json::to_string(&Checked { checked }).ok()?,
    ))
}

/// None if it is damaged. Before format 3 a value was stored bare.
pub(crate) fn from_checked_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    match check(text) {
        Check::Sound => Some(serde_json::from_str::<Checked<T>>(text).ok()?.checked),
        Check::Absent if !text.starts_with(VALUE_START) => serde_json::from_str(text).ok(),
        Check::Absent | Check::Failed => None,
    }
}

/// What comes before the checksum's field, and its digits.
fn split(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_suffix(END)?;
    let (before, sum) = line.split_at_checked(line.len().checked_sub(DIGITS)?)?;
    Some((before.strip_suffix(FIELD)?, sum))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_with_the_crc_32_of_what_comes_before() {
        assert_eq!(checksummed("123456789}"), r#"123456789,"sum":"cbf43926"}"#);
        let line = checksummed(r#"{"at":1}"#);
        assert_eq!(check(&line), Check::Sound);
        assert_eq!(checksummed(&line), line);
        assert_eq!(check(&line.replacen('1', "2", 1)), Check::Failed);
        assert_eq!(check(r#"{"at":1}"#), Check::Absent);
    }

    #[test]
    fn a_value_is_read_bare_or_sound_and_never_changed() {
        let text = to_checked_json(&[12, 34]).unwrap();
        assert_eq!(from_checked_json(&text), Some([12, 34]));
        assert_eq!(from_checked_json("[12,34]"), Some([12, 34]));
        for place in 0..text.len() {
            let changed = [&text[..place], "_", &text[place + 1..]].concat();
            assert_eq!(from_checked_json::<serde_json::Value>(&changed), None);
        }
    }
}
