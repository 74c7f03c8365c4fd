//! What only the first release wrote. Its other facts are today's, with their newer fields left out.

use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event};
use crate::aon::desk::{Applying, DeskFact};
use crate::journal::{Book, EntryId, IdSet, WeekTie};
use crate::time::Timestamp;

/// A week's close that knew nothing of sessions. It credits only those listed or marked, and keeps
/// its own time. Today's close can say neither, so it cannot be converted to one.
pub(crate) struct OldClose<'a> {
    week: u32,
    present: &'a [CharacterId],
    absent: &'a [CharacterId],
}

impl<'a> OldClose<'a> {
    pub fn of(fact: &'a DeskFact) -> Option<Self> {
        match fact {
            DeskFact::Close {
                week,
                present,
                absent,
                before_next: false,
            } => Some(Self {
                week: *week,
                present,
                absent,
            }),
            _ => None,
        }
    }

    pub fn apply(&self, campaign: &mut Campaign, entry: EntryId, at: Timestamp) -> Vec<Event> {
        Applying::run(entry, at, |applying| {
            campaign.close(self.week, self.present, self.absent, applying)
        })
    }

    pub fn week_tie(&self) -> WeekTie {
        WeekTie::Closes(self.week)
    }
}

/// The entries that a referee let stand were noted on their own phone, and not in the journal.
pub(crate) fn let_stand_here(book: &Book<Campaign>) -> IdSet {
    book.folder().note("left-alone").unwrap_or_default()
}
