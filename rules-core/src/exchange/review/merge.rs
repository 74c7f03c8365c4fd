//! Entries on their way into a journal, and out of it again.

use std::rc::Rc;

use super::lost::{LOOK_BACK, note_lost_effects};
use super::preview::Preview;
use crate::aon::campaign::{Campaign, Fact, Family, Permanence};
use crate::aon::desk::inbox::restore_requests;
use crate::exchange::sync::clocks::timed_by;
use crate::exchange::sync::only_here::note_restored;
use crate::journal::{
    Book, Entry, Extras, IdSet, Import, MemoryStore, NoRoom, PhoneId, PhoneStorage,
};
use crate::time::Span;

const FIRST_IMPORT_NOTE: &str = "first-import";

/// The entries that a journal lacks, and any correction of their sender's clock.
#[derive(Default)]
pub struct Merge {
    entries: Vec<Entry<Fact>>,
    mistimed: IdSet,
    correction: Span,
    /// What comes with the entries, if they are a backup's.
    restored: Option<Extras>,
}

impl Merge {
    pub fn of(book: &Book<Campaign>, mut entries: Vec<Entry<Fact>>) -> Self {
        let mut held = book.held().clone();
        entries.retain(|entry| held.insert(entry.id));
        Self {
            entries,
            ..Self::default()
        }
    }

    pub fn correcting(self, book: &Book<Campaign>, sender: PhoneId, by: Span) -> Self {
        Self {
            mistimed: timed_by(sender, book, &self.entries),
            correction: by,
            ..self
        }
    }

    /// For entries from a backup, whose phone may be gone.
    pub fn restoring(self, extras: Extras) -> Self {
        Self {
            restored: Some(extras),
            ..self
        }
    }

    pub fn preview(mut self, book: &Book<Campaign>) -> Preview {
        for entry in &mut self.entries {
            if self.mistimed.contains(entry.id) {
                entry.at = entry.at + self.correction;
            }
        }
        let offset = self.restored.map_or(Span::ZERO, |it| it.clock_offset);
        if offset.is_zero() {
            return Preview::of(book, self.entries);
        }
        // Only a book with no entries takes a backup's clock, so one in memory can stand for it.
        let memory = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let mut corrected = Book::open(&memory, book.id(), book.writer(), book.now());
        corrected.move_clock(offset);
        Preview::of(&corrected, self.entries)
    }

    /// `None` if nothing is new.
    pub fn apply(self, book: &mut Book<Campaign>) -> Result<Option<Import>, NoRoom> {
        let is_first = book.held().is_empty();
        let happened = |entry: &Entry<Fact>| entry.at - entry.ago + self.correction.min(Span::ZERO);
        let first = self.entries.iter().map(happened).min();
        let incoming: IdSet = self.entries.iter().map(|entry| entry.id).collect();
        let restored = self.restored.filter(|_| !(is_first && incoming.is_empty()));
        let clock_offset = restored.as_ref().map(|extras| extras.clock_offset);
        let inbox = restored.map(|extras| extras.inbox).unwrap_or_default();
        let import = restore_requests(book, inbox, |book| book.import(self.entries))?;
        book.finish_rebuild();
        if let Some(clock_offset) = clock_offset {
            note_restored(book, &incoming);
            if !clock_offset.is_zero() {
                book.move_clock(clock_offset);
                book.finish_rebuild();
            }
        }
        let (Some(import), Some(first)) = (import, first) else {
            return Ok(None);
        };
        if !self.mistimed.is_empty() {
            book.shift_entries(&self.mistimed, self.correction);
        }
        book.finish_rebuild();
        if is_first {
            book.folder().keep_note(FIRST_IMPORT_NOTE, &import.batch);
        } else {
            note_lost_effects(book, &incoming, first.max(book.now() - LOOK_BACK));
        }
        Ok(Some(import))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That import brought the campaign itself. To remove it, delete the campaign.")]
pub struct BroughtTheCampaign;

/// Whether this import is known to be the one with which the phone joined.
pub fn is_first_import(book: &Book<Campaign>, import: &Import) -> bool {
    book.folder().note::<String>(FIRST_IMPORT_NOTE).as_ref() == Some(&import.batch)
}

/// Takes an import off this phone, and gives its entries, so that they can be merged again. A key that
/// it revoked stays revoked.
pub fn undo_merge(
    book: &mut Book<Campaign>,
    import: &Import,
) -> Result<Vec<Entry<Fact>>, BroughtTheCampaign> {
    let entries = book.entries_in(&import.batch);
    let rest = (book.held()).without(&entries.iter().map(|entry| entry.id).collect());
    // An import made before the note existed is known by what it would leave.
    let leaves_no_campaign =
        rest.is_empty() || names_campaign(&entries) && !names_campaign(&book.parcel(&rest).entries);
    if is_first_import(book, import) || leaves_no_campaign {
        return Err(BroughtTheCampaign);
    }
    book.undo_import(&import.batch);
    book.finish_rebuild();
    let facts = entries.iter().filter_map(Entry::fact);
    let irrevocable = facts.filter(|fact| fact.permanence() == Permanence::Irrevocable);
    let irrevocable: Vec<_> = irrevocable.cloned().collect();
    if !irrevocable.is_empty() {
        book.record(irrevocable);
    }
    Ok(entries)
}

pub(crate) fn names_campaign(entries: &[Entry<Fact>]) -> bool {
    let mut facts = entries.iter().filter_map(Entry::fact);
    facts.any(Fact::names_the_campaign)
}
