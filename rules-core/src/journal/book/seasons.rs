//! The other seasons of a journal's game.

use super::Book;
use crate::hash::digest;
use crate::journal::chunk::CHUNKS;
use crate::journal::{Game, JournalId, WriterId};

impl<G: Game> Book<G> {
    /// Opens one on the same phone, at the same time.
    pub fn open_season(&self, season: u32) -> Self {
        let (storage, id) = (self.folder.storage(), self.id.in_season(season));
        // Any earlier writer made here has either stored nothing, or changed these names.
        let stored = storage.journal(G::KIND, id).within(CHUNKS).names().len();
        let unused = digest([
            self.writer.0,
            season.into(),
            self.now.0 as u64,
            stored as u64,
        ]);
        let writer = WriterId::new(self.writer.phone(), unused);
        Self::open(storage, id, writer, self.now - self.clock.offset)
    }

    /// Gives up its writer, which must have written nothing, for an entry that is made by hand.
    pub(crate) fn spare_writer(&mut self) -> WriterId {
        let spare = self.writer;
        self.start_new_writer();
        spare
    }

    /// The one that this phone plays.
    pub fn latest_season(&self) -> JournalId {
        self.folder.storage().latest_season(G::KIND, self.id)
    }

    /// For a season that has yet to arrive, the one that this phone plays until it does.
    pub fn season_it_follows(&self) -> Option<Self> {
        let is_awaited = self.id.earlier_seasons > 0 && self.held().is_empty();
        let latest = is_awaited.then(|| self.latest_season())?;
        let earlier = (latest < self.id).then(|| self.open_season(latest.season()))?;
        (!earlier.held().is_empty()).then_some(earlier)
    }
}
