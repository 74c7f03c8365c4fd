//! The stated limits on what is typed or imported.

use crate::time::{Span, Timestamp};

pub const NAME_LETTERS_MAX: usize = 80;
pub const NOTE_LETTERS_MAX: usize = 10_000;
pub const CHARACTERS_MAX: usize = 2_000;
pub const SKILLS_MAX: usize = 2_000;
pub const KEYS_MAX: usize = 10_000;
/// Tracked at once.
pub const MONSTERS_MAX: usize = 500;
/// Play is not held to [`MONSTERS_MAX`], but nobody taps their way to this many.
pub(crate) const MONSTERS_A_BACKUP_MAX: usize = 10 * MONSTERS_MAX;
/// The years 2000 to 2200.
const TIMES: std::ops::Range<Timestamp> = Timestamp(946_684_800_000)..Timestamp(7_289_654_400_000);
/// 1969 and 1970, where a phone's clock starts again after a flat battery.
const RESET_TIMES: std::ops::Range<Timestamp> =
    Timestamp(-31_536_000_000)..Timestamp(31_536_000_000);
/// UTF-16 units of keys and values: the least storage that a phone browser allows.
pub const STORAGE_UNITS: usize = 2_600_000;
/// Holds for a file as it is, and again once inflated.
pub const IMPORT_BYTES_MAX: usize = 64 * 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PastLimit {
    #[error("A name is needed.")]
    NoName,
    #[error("A name can have at most {NAME_LETTERS_MAX} letters.")]
    Name,
    #[error("A note can have at most 10,000 letters.")]
    Note,
    #[error("An import can bring at most 2,000 characters.")]
    Characters,
    #[error("An import can bring at most 2,000 skills.")]
    Skills,
    #[error("An import can bring at most 10,000 invitations.")]
    Keys,
    #[error("A list in an import, such as of encounters or calls, can be at most 2,000 long.")]
    List,
    #[error("An import can be at most 64 MB, as a file or unpacked.")]
    Bytes,
    #[error("An import can bring at most {MONSTERS_MAX} tracked monsters at once.")]
    Monsters,
    #[error(
        "A time must be in the years 2000 to 2200. Check the clock of the phone that made this."
    )]
    Time,
    #[error("A relay's address is wss:// and a host. Browsers allow ws:// only for localhost.")]
    RelayAddress,
}

/// The name without the space around it.
pub fn checked_name(text: &str) -> Result<&str, PastLimit> {
    match text.trim() {
        "" => Err(PastLimit::NoName),
        name if name.chars().nth(NAME_LETTERS_MAX).is_some() => Err(PastLimit::Name),
        name => Ok(name),
    }
}

pub fn checked_note(text: &str) -> Result<&str, PastLimit> {
    match text.chars().nth(NOTE_LETTERS_MAX) {
        Some(_) => Err(PastLimit::Note),
        None => Ok(text),
    }
}

/// Like [`checked_name`], for a name that may be blank.
pub(crate) fn check_length(name: &str) -> Result<(), PastLimit> {
    match checked_name(name) {
        Ok(_) | Err(PastLimit::NoName) => Ok(()),
        Err(limit) => Err(limit),
    }
}

pub(crate) fn check_note(note: &str) -> Result<(), PastLimit> {
    checked_note(note).map(drop)
}

/// On a card, a referee's note has the app's own words beside it.
pub(crate) fn check_answer(words: &str) -> Result<(), PastLimit> {
    let fits = words.chars().count() <= 2 * NOTE_LETTERS_MAX;
    fits.then_some(()).ok_or(PastLimit::Note)
}

/// Takes the lengths of lists of skills.
pub(crate) fn check_lists(lengths: impl IntoIterator<Item = usize>) -> Result<(), PastLimit> {
    match lengths.into_iter().any(|length| length > SKILLS_MAX) {
        true => Err(PastLimit::Skills),
        false => Ok(()),
    }
}

/// Takes the lengths of any other lists.
pub(crate) fn check_counts(lengths: impl IntoIterator<Item = usize>) -> Result<(), PastLimit> {
    check_lists(lengths).map_err(|_| PastLimit::List)
}

pub fn checked_time(time: Timestamp) -> Result<Timestamp, PastLimit> {
    TIMES.contains(&time).then_some(time).ok_or(PastLimit::Time)
}

/// Entries never change, so one made by a reset clock must not shut its campaign out for good.
pub fn checked_entry_time(time: Timestamp) -> Result<Timestamp, PastLimit> {
    match RESET_TIMES.contains(&time) {
        true => Ok(time),
        false => checked_time(time),
    }
}

/// A span that could lie between two such times.
pub fn checked_span(span: Span) -> Result<Span, PastLimit> {
    let longest = TIMES.end - TIMES.start;
    (-longest..=longest)
        .contains(&span)
        .then_some(span)
        .ok_or(PastLimit::Time)
}
