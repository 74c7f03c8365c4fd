//! Reading a season that a colleague has begun, until enough of it has come to go on to it.

use super::letter::Letter;
use super::log::{Label, entries_in};
use super::parts::Parts;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::keys::Login;
use crate::exchange::review::merge::Merge;
use crate::journal::{Book, Entry, JournalId, NoRoom};

pub(super) struct LaterSeason {
    pub id: JournalId,
    parts: Parts,
    entries: Vec<Entry<Fact>>,
    /// Its subject has been asked for, from its first letter.
    pub is_being_read: bool,
}

impl LaterSeason {
    pub fn new(id: JournalId) -> Self {
        Self {
            id,
            parts: Parts::default(),
            entries: Vec::new(),
            is_being_read: false,
        }
    }

    /// Whatever does not open is counted once the phone reads that season as its own.
    pub fn hear(&mut self, login: &Login, letter: &Letter) -> Option<()> {
        let (label, mut packed): (Label, _) = letter.open(&login.secret).ok()?;
        if let Some(part) = label.2 {
            packed = self.parts.add(part, &packed.0).ok()??;
        }
        self.entries
            .extend(entries_in(&packed, self.id, login).ok()?);
        Some(())
    }

    /// Tells whether its beginning had come, so that the phone has now gone on to it.
    pub fn store(&self, book: &Book<Campaign>) -> Result<bool, NoRoom> {
        if !self
            .entries
            .iter()
            .any(|it| it.fact().is_some_and(|it| it.beginning().is_some()))
        {
            return Ok(false);
        }
        let mut next = book.open_season(self.id.season());
        Merge::of(&next, self.entries.clone()).apply(&mut next)?;
        Ok(!next.held().is_empty())
    }
}
