//! Knowing when entries have gone. A deleted key leaves no trace of its own, so the phone keeps a
//! list of every id that it has stored.

use std::fmt;

use super::Book;
use super::stored_ids::StoredIds;
use crate::journal::{DamageKind, EntryId, Game, IdSet};
use crate::phrases::counted;

const NOTE: &str = "stored";
/// The latest writer's last entry. It is all that a tap has time to note.
const LAST_NOTE: &str = "last-stored";

/// How many entries this phone should have, and cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A newer version of the app saved them.
    Newer(usize),
    /// They are damaged or gone.
    Missing(usize),
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = |count| counted(count, "entry", "entries");
        match *self {
            Self::Newer(count) => write!(
                out,
                "A newer version of the app saved {} here, which this one leaves untouched. Update \
                 the app before relying on what you see.",
                entries(count)
            ),
            Self::Missing(count) => write!(
                out,
                "Some saved data is missing or damaged, and {} could not be read. The rest is \
                 open, and nothing was overwritten. A backup or a colleague's phone can fill the gap.",
                entries(count)
            ),
        }
    }
}

impl<G: Game> Book<G> {
    /// `None` once a backup or a colleague has filled the gap, though damaged text is kept.
    pub fn loss(&self) -> Option<Loss> {
        if self.rebuild.is_some() {
            return None;
        }
        let (mut newer, mut unlisted) = (None, 0_usize);
        for damage in self.damage() {
            let is_unlisted = |stored: &StoredIds| stored.unlisted.contains(&damage.chunk);
            if damage.kind == DamageKind::Newer {
                newer = Some(damage.entries_lost.saturating_add(newer.unwrap_or(0)));
            } else if self.stored.as_ref().is_none_or(is_unlisted) {
                unlisted = unlisted.saturating_add(damage.entries_lost);
            }
        }
        let listed = match &self.stored {
            Some(stored) if !stored.ids.is_subset(self.held()) => {
                stored.ids.without(self.held()).len()
            }
            _ => 0,
        };
        let missing = listed.saturating_add(unlisted);
        (newer.map(Loss::Newer)).or((missing > 0).then_some(Loss::Missing(missing)))
    }

    /// Called before the chunks are read, since another tab writes this after its chunks.
    pub(super) fn read_stored_ids(&mut self) {
        self.stored = self.folder.note(NOTE);
        if let (Some(stored), Some(last)) = (&mut self.stored, self.folder.note(LAST_NOTE)) {
            stored
                .ids
                .insert_run(EntryId { number: 1, ..last }, last.number);
        }
    }

    pub(super) fn note_last_stored(&mut self, last: EntryId) {
        if self.stored.is_none() {
            self.note_stored_ids(&self.held().clone(), &IdSet::default());
        }
        self.folder.keep_note(LAST_NOTE, &last);
    }

    /// Brings the list up to date, leaving out entries that are being removed on purpose.
    pub(super) fn note_stored_ids(&mut self, held: &IdSet, removed: &IdSet) {
        self.read_stored_ids();
        let mut stored = self.stored.take().unwrap_or_else(|| StoredIds {
            ids: IdSet::default(),
            unlisted: self.damage().iter().map(|it| it.chunk.clone()).collect(),
        });
        stored.ids.insert_all(held);
        stored.ids = stored.ids.without(removed);
        // A note alone would list a journal that has nothing in it.
        if stored == StoredIds::default() {
            return self.folder.remove_note(NOTE);
        }
        if self.folder.note(NOTE).as_ref() != Some(&stored) {
            self.folder.keep_note(NOTE, &stored);
        }
        self.stored = Some(stored);
    }
}
