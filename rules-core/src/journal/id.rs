//! The ids of journals, writers and entries.

use std::fmt;

use crate::ids::number_id;
use crate::vocabulary::saved_as_text;

number_id!(
    /// One campaign, on every phone that holds it.
    JournalId
);

number_id!(
    /// One installation of the app. It is never backed up, so a restored copy is another phone.
    PhoneId
);

number_id!(
    /// One page load: 24 bits of its phone's id, then 40 random bits. Two tabs, a crash or a
    /// restored backup therefore never reuse an entry id.
    WriterId
);

const PAGE_LOAD_BITS: u32 = 40;

impl PhoneId {
    pub fn from_random(random: u64) -> Self {
        Self(random >> PAGE_LOAD_BITS)
    }
}

impl WriterId {
    pub fn new(phone: PhoneId, random: u64) -> Self {
        Self((phone.0 << PAGE_LOAD_BITS) | (random & ((1 << PAGE_LOAD_BITS) - 1)))
    }

    pub fn phone(self) -> PhoneId {
        PhoneId(self.0 >> PAGE_LOAD_BITS)
    }
}

/// A writer and the entry's number among that writer's, saved as `writer-number`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId {
    pub writer: WriterId,
    pub number: u32,
}

impl EntryId {
    pub fn parse(text: &str) -> Option<Self> {
        let (writer, number) = text.split_once('-')?;
        Some(Self {
            writer: WriterId::parse(writer)?,
            number: number.parse().ok()?,
        })
    }
}

impl std::str::FromStr for EntryId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::parse(text).ok_or(())
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.writer, self.number)
    }
}

saved_as_text!(EntryId, EntryId::parse);
