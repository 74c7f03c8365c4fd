//! Entries on their way into a journal, and out of it again.

use std::rc::Rc;

use super::horizon::keep_in_sight;
use super::lost::note_lost_effects;
use super::preview::Preview;
use crate::aon::campaign::{Campaign, Fact, Family, Permanence};
use crate::aon::desk::inbox::{requests_repaired, restore_requests};
use crate::aon::keys::note_change_heard;
use crate::aon::season::Beginning;
use crate::exchange::link::note_cards_outranked;
use crate::exchange::seasons::{store_first, with_keys_carried};
use crate::exchange::sync::correction::ClockCorrection;
use crate::exchange::sync::only_here::note_restored;
use crate::journal::{
    Book, Entry, Extras, IdSet, Import, Incoming, MemoryStore, Mending, NoRoom, PhoneStorage,
    ids_of,
};
use crate::time::Span;

const FIRST_IMPORT_NOTE: &str = "first-import";

/// The entries that a journal lacks, and any correction of their sender's clock.
#[derive(Clone)]
pub struct Merge {
    incoming: Incoming<Campaign>,
    mistimed: IdSet,
    correction: Span,
    /// What comes with the entries, if they are a backup's.
    restored: Option<Extras>,
}

impl Merge {
    pub fn of(book: &Book<Campaign>, mut entries: Vec<Entry<Fact>>) -> Self {
        if book.held().is_empty() && beginning_among(book, &entries).is_some() {
            entries = with_keys_carried(book, entries);
        }
        Self {
            incoming: book.sift(entries),
            mistimed: IdSet::default(),
            correction: Span::ZERO,
            restored: None,
        }
    }

    pub fn correcting(self, correction: &ClockCorrection) -> Self {
        Self {
            mistimed: correction.mistimed.without(&self.incoming.repairs),
            correction: correction.by,
            ..self
        }
    }

    /// For entries from a backup, whose phone may be gone.
    pub fn restoring(self, mut extras: Extras) -> Self {
        Self {
            incoming: self.incoming.lacking(extras.not_whole.take()),
            restored: Some(extras),
            ..self
        }
    }

    pub fn mending(&self, book: &Book<Campaign>) -> Mending {
        let inbox = self.restored.as_ref().map(|extras| &extras.inbox);
        Mending {
            repaired_requests: inbox.map_or(0, |it| requests_repaired(book, it)),
            ..self.incoming.mending()
        }
    }

    pub fn preview(mut self, book: &Book<Campaign>) -> Preview {
        for entry in &mut self.incoming.entries {
            if self.mistimed.contains(entry.id) {
                entry.at = entry.at + self.correction;
            }
        }
        let mending = self.mending(book);
        let offset = self.restored.map_or(Span::ZERO, |it| it.clock_offset);
        if offset.is_zero() {
            return Preview::of(book, self.incoming.entries, mending);
        }
        // Only a book with no entries takes a backup's clock, so one in memory can stand for it.
        let memory = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let mut corrected = Book::open(&memory, book.id(), book.writer(), book.now());
        corrected.move_clock(offset);
        Preview::of(&corrected, self.incoming.entries, mending)
    }

    /// `None` if no entry is new. It is stored whole or not at all.
    pub fn apply(self, book: &mut Book<Campaign>) -> Result<Option<Import>, NoRoom> {
        if book.id().earlier_seasons == 0 || !book.held().is_empty() || book.loss().is_some() {
            return book.all_or_nothing(|book| self.store(book));
        }
        match beginning_among(book, &self.incoming.entries) {
            Some(beginning) => {
                let mut counted = ids_of(&self.incoming.entries);
                (beginning.earlier.iter()).for_each(|it| counted.insert_all(&it.entries));
                store_first(book, &counted, |book| self.clone().store(book))
            }
            None if self.mending(book).lacking > 0 => book.all_or_nothing(|book| self.store(book)),
            // A season without its beginning would hide the one that this phone plays.
            None => Ok(None),
        }
    }

    fn store(self, book: &mut Book<Campaign>) -> Result<Option<Import>, NoRoom> {
        let is_first = book.held().is_empty();
        let happened = |entry: &Entry<Fact>| entry.at - entry.ago + self.correction.min(Span::ZERO);
        let Incoming {
            entries, repairs, ..
        } = &self.incoming;
        let new = entries.iter().filter(|it| !repairs.contains(it.id));
        let first = new.clone().map(happened).min();
        let incoming: IdSet = new.map(|entry| entry.id).collect();
        let brings_nothing = is_first && entries.is_empty() && !self.mending(book).has_copy;
        let restored = self.restored.filter(|_| !brings_nothing);
        let clock_offset = restored.as_ref().map(|extras| extras.clock_offset);
        let inbox = restored.map(|extras| extras.inbox).unwrap_or_default();
        restore_requests(book, inbox);
        let import = book.take(self.incoming)?;
        book.finish_rebuild();
        if let Some(clock_offset) = clock_offset {
            note_restored(book, &incoming);
            if !clock_offset.is_zero() {
                book.move_clock(clock_offset);
                book.finish_rebuild();
            }
        }
        let (Some(Import { batch, .. }), Some(first)) = (&import, first) else {
            return Ok(import);
        };
        if !self.mistimed.is_empty() {
            book.shift_entries(&self.mistimed, self.correction);
        }
        book.finish_rebuild();
        // Their phone may have sent a post, with some of what this one now holds.
        note_cards_outranked(book, book.entries_in_effect().saturating_sub(1));
        note_change_heard(book);
        let first = keep_in_sight(book, first);
        if is_first {
            book.folder().keep_note(FIRST_IMPORT_NOTE, batch);
        } else {
            note_lost_effects(book, &incoming, first);
        }
        Ok(import)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotUndo {
    #[error("That file brought the club itself. To remove it, delete the game in Settings.")]
    BroughtTheCampaign,
    #[error("Some saved data is damaged, so that import cannot be taken off this phone.")]
    Damaged,
}

/// Whether this import is known to be the one with which the phone joined.
pub fn is_first_import(book: &Book<Campaign>, import: &Import) -> bool {
    book.folder().note::<String>(FIRST_IMPORT_NOTE).as_ref() == Some(&import.batch)
}

/// Takes an import off this phone, and gives its entries, so that they can be merged again. A key that
/// it revoked stays revoked.
pub fn undo_merge(
    book: &mut Book<Campaign>,
    import: &Import,
) -> Result<Vec<Entry<Fact>>, CannotUndo> {
    let entries = book.entries_in(&import.batch);
    let rest = (book.held()).without(&entries.iter().map(|entry| entry.id).collect());
    // An import made before the note existed is known by what it would leave.
    let leaves_no_campaign =
        rest.is_empty() || names_campaign(&entries) && !names_campaign(&book.parcel(&rest).entries);
    if is_first_import(book, import) || leaves_no_campaign {
        return Err(CannotUndo::BroughtTheCampaign);
    }
    if !book.undo_import(&import.batch) {
        return Err(CannotUndo::Damaged);
    }
    book.finish_rebuild();
    let facts = entries.iter().filter_map(Entry::fact);
    let irrevocable = facts.filter(|fact| fact.permanence() == Permanence::Irrevocable);
    let irrevocable: Vec<_> = irrevocable.cloned().collect();
    if !irrevocable.is_empty() {
        book.record(irrevocable);
    }
    Ok(entries)
}

/// That of the book's own season.
pub(crate) fn beginning_among<'a>(
    book: &Book<Campaign>,
    entries: &'a [Entry<Fact>],
) -> Option<&'a Beginning> {
    let mut all = entries.iter().filter_map(|it| it.fact()?.beginning());
    all.find(|it| !it.earlier.is_empty() && it.earlier.len() == book.id().earlier_seasons as usize)
}

pub(crate) fn names_campaign(entries: &[Entry<Fact>]) -> bool {
    let mut facts = entries.iter().filter_map(Entry::fact);
    facts.any(Fact::names_the_campaign)
}
