//! The ids of journals, writers and entries.

use std::fmt;
use std::num::NonZeroU16;

use crate::ids::{number_id, write_base36};
use crate::vocabulary::saved_as_text;

/// One season of one game, on every phone that holds it. It is saved as the game's id in base 36
/// and, from the second season on, a full stop and the season's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JournalId {
    pub game: u64,
    pub earlier_seasons: u32,
}

impl JournalId {
    /// A game's first season.
    pub const fn new(game: u64) -> Self {
        Self {
            game,
            earlier_seasons: 0,
        }
    }

    /// Its first season's id, by which a club is known for good.
    pub const fn club(self) -> Self {
        Self::new(self.game)
    }

    /// Counted from 1.
    pub const fn season(self) -> u32 {
        self.earlier_seasons.saturating_add(1)
    }

    pub const fn in_season(self, season: u32) -> Self {
        Self {
            game: self.game,
            earlier_seasons: season.saturating_sub(1),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (game, season) = text.split_once('.').unwrap_or((text, "1"));
        let game = u64::from_str_radix(game, 36).ok()?;
        Some(Self::new(game).in_season(season.parse::<NonZeroU16>().ok()?.get().into()))
    }
}

impl fmt::Display for JournalId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_base36(self.game, out)?;
        match self.season() {
            1 => Ok(()),
            season => write!(out, ".{season}"),
        }
    }
}

saved_as_text!(JournalId, JournalId::parse);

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
