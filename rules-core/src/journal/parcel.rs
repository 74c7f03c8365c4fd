//! Entries as text: a header line, then one JSON entry a line. Backups, exchanges and stored
//! chunks all use it. Each line has a checksum, so those before a cut or around a bad one can still
//! be read.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::checksum::{Check, check, checksummed};
use super::{Act, Entry, FORMAT, Game, IdSet, JournalId, PhoneId};
use crate::limits::{IMPORT_BYTES_MAX, PastLimit, checked_entry_time, checked_span};
use crate::time::Span;

const CHECKSUMS_FROM_FORMAT: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "aon")]
    pub format: u32,
    /// A [`Game::KIND`]. Stored chunks leave this, the journal and the name to their keys.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub journal: Option<JournalId>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// How many different entries follow, which shows up a missing line.
    #[serde(default)]
    pub entries: usize,
    #[serde(flatten)]
    pub extras: Extras,
}

/// What a backup holds besides entries, so that play can carry on from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// How far game time was ahead of the phone's own clock.
    #[serde(skip_serializing_if = "Span::is_zero")]
    pub clock_offset: Span,
    /// The phone whose clock that corrects. Formats 1 and 2 did not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_of: Option<PhoneId>,
    /// What waited outside the journal, as it was stored.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub inbox: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_whole: Option<Gap>,
}

/// What a backup lacks, because the phone that made it could not read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gap {
    pub missing_entries: usize,
    /// Theirs, as far as they are known.
    pub ids: IdSet,
    /// Checkpoints from before the damage, in base64.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub last_good_copies: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParcelError {
    #[error("This is not something that Aon Referee saved.")]
    Foreign,
    #[error("This was saved by a newer version of Aon Referee. Update the app and try again.")]
    Newer,
    #[error("This holds {0} records, which do not open here.")]
    OtherKind(String),
    #[error("This is cut short: it has {found} of its {expected} records.")]
    CutShort { found: usize, expected: usize },
    #[error("Line {line} is damaged: {cause}.")]
    BadLine { line: usize, cause: String },
    #[error(transparent)]
    PastLimit(#[from] PastLimit),
}

/// Some or all of one journal's entries, on their way to a file or another phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Parcel<F> {
    pub journal: JournalId,
    pub name: String,
    pub entries: Vec<Entry<F>>,
    pub extras: Extras,
}

impl<F: Serialize + DeserializeOwned> Parcel<F> {
    pub fn write<G: Game<Fact = F>>(&self) -> String {
        let header = Header::of::<G>(self.journal, &self.name, ids_of(&self.entries).len());
        write_lines(&header, &self.entries)
    }

    /// Reads all of it or none of it.
    pub fn read<G: Game<Fact = F>>(text: &str) -> Result<Self, ParcelError> {
        if text.len() > IMPORT_BYTES_MAX {
            return Err(PastLimit::Bytes.into());
        }
        let header = Header::read(text)?;
        let journal = header.journal.ok_or(ParcelError::Foreign)?;
        if header.kind != G::KIND {
            return Err(ParcelError::OtherKind(header.kind));
        }
        let entries = match read_lines(text, header.entries, header.has_checksums()) {
            (entries, None) => entries,
            (_, Some(error)) => return Err(error),
        };
        let parcel = Self {
            journal,
            name: header.name,
            entries,
            extras: header.extras,
        };
        parcel.check_times()?;
        Ok(parcel)
    }

    fn check_times(&self) -> Result<(), PastLimit> {
        checked_span(self.extras.clock_offset)?;
        for entry in &self.entries {
            checked_entry_time(checked_entry_time(entry.at)? - checked_span(entry.ago)?)?;
            if let Act::Shift(shift) = entry.act {
                checked_span(shift.by)?;
            }
        }
        Ok(())
    }
}

impl Header {
    pub(super) fn of<G: Game>(journal: JournalId, name: &str, entries: usize) -> Self {
        let (kind, name) = (G::KIND.into(), name.into());
        Self {
            format: FORMAT,
            kind,
            journal: Some(journal),
            name,
            entries,
            extras: Extras::default(),
        }
    }

    pub(super) fn has_checksums(&self) -> bool {
        self.format >= CHECKSUMS_FROM_FORMAT
    }

    /// Reads only the first line, to tell what the rest is.
    pub fn read(text: &str) -> Result<Self, ParcelError> {
        let (line, first) = filled_lines(text).next().ok_or(ParcelError::Foreign)?;
        // Every version begins this way, whatever else its header holds.
        let rest = first
            .strip_prefix("{\"aon\":")
            .ok_or(ParcelError::Foreign)?;
        let format = rest
            .split([',', '}'])
            .next()
            .and_then(|it| it.parse::<u32>().ok());
        let check = check(first);
        // A changed digit can look like a later version, whose checksum would hold or be gone.
        if check == Check::Failed {
            return Err(fails_its_checksum(line));
        }
        if format > Some(FORMAT) {
            return Err(ParcelError::Newer);
        }
        match serde_json::from_str::<Self>(first) {
            Ok(header) if header.has_checksums() && check == Check::Absent => {
                Err(lacks_its_checksum(line))
            }
            Ok(header) => Ok(header),
            Err(error) if error.is_eof() => Err(ParcelError::BadLine {
                line,
                cause: "it is cut short".into(),
            }),
            Err(error) if format >= Some(CHECKSUMS_FROM_FORMAT) => Err(ParcelError::BadLine {
                line,
                cause: cause(&error),
            }),
            Err(_) => Err(ParcelError::Foreign),
        }
    }
}

pub(super) fn write_lines<F: Serialize>(header: &Header, entries: &[Entry<F>]) -> String {
    let mut text = json_line(header);
    entries
        .iter()
        .for_each(|entry| text.push_str(&json_line(entry)));
    text
}

pub(super) fn json_line(value: &impl Serialize) -> String {
    // Facts are plain data with text keys, which JSON can always hold.
    checksummed(&serde_json::to_string(value).unwrap_or_default()) + "\n"
}

pub(crate) fn ids_of<F>(entries: &[Entry<F>]) -> IdSet {
    entries.iter().map(|entry| entry.id).collect()
}

/// Every sound entry after the header, and the first thing that was wrong. An entry of today's
/// format needs a checksum, and so does every other if `needs_checksums`.
pub(super) fn read_lines<F: DeserializeOwned>(
    text: &str,
    expected: usize,
    needs_checksums: bool,
) -> (Vec<Entry<F>>, Option<ParcelError>) {
    const BAD_LINES_MAX: usize = 1000;
    let mut entries = Vec::new();
    let mut fault = None;
    let mut bad_lines = 0;
    let mut lines = filled_lines(text).skip(1).peekable();
    while let Some((line, json)) = lines.next()
        && bad_lines < BAD_LINES_MAX
    {
        let error = match (check(json), serde_json::from_str::<Entry<F>>(json)) {
            (Check::Failed, _) => fails_its_checksum(line),
            (Check::Absent, Ok(entry))
                if needs_checksums || entry.format >= CHECKSUMS_FROM_FORMAT =>
            {
                lacks_its_checksum(line)
            }
            (_, Ok(entry)) => {
                entries.push(entry);
                continue;
            }
            (_, Err(error))
                if error.is_eof() && lines.peek().is_none() && entries.len() < expected =>
            {
                break;
            }
            (_, Err(error)) => ParcelError::BadLine {
                line,
                cause: cause(&error),
            },
        };
        bad_lines += 1;
        fault.get_or_insert(error);
    }
    let found = ids_of(&entries).len();
    (
        entries,
        fault.or((found < expected).then_some(ParcelError::CutShort { found, expected })),
    )
}

fn fails_its_checksum(line: usize) -> ParcelError {
    let cause = "it has changed since it was saved".into();
    ParcelError::BadLine { line, cause }
}

fn lacks_its_checksum(line: usize) -> ParcelError {
    let cause = "its checksum is missing".into();
    ParcelError::BadLine { line, cause }
}

/// The error without Rust's names for numbers or its position, which counts within the one line.
fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text
        .rsplit_once(" at line ")
        .map_or(text.as_str(), |(cause, _)| cause);
    let cause = match cause.rsplit_once(", expected ") {
        Some((found, "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64")) => {
            if found.starts_with("invalid value") {
                "number out of range".into()
            } else {
                format!("{found}, expected a whole number")
            }
        }
        _ => cause.to_owned(),
    };
    cause.chars().take(200).collect()
}

fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause_in(json: &str) -> String {
        cause(&serde_json::from_str::<Entry<crate::aon::campaign::Fact>>(json).unwrap_err())
    }

    #[test]
    fn an_error_names_its_cause() {
        assert_eq!(cause_in("{}"), "missing field `id`");
        assert_eq!(
            cause_in(r#"{"at":"1"}"#),
            r#"invalid type: string "1", expected a whole number"#
        );
        assert_eq!(
            cause_in(r#"{"at":18446744073709551615}"#),
            "number out of range"
        );
        assert!(cause_in(r#"{"act":"five"}"#).starts_with("unknown variant `five`"));
    }

    #[test]
    fn deep_text_is_refused() {
        assert!(serde_json::from_str::<Header>(&"[".repeat(100_000)).is_err());
    }
}
