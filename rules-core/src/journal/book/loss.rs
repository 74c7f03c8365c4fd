//! Knowing when entries have gone. A deleted key leaves no trace of its own, so the phone keeps a
//! list of every id that it has stored.

use std::fmt;

use super::Book;
use crate::journal::checkpoint::is_outdated;
use crate::journal::chunk::Seal;
use crate::journal::last_good::LastGood;
use crate::journal::loading::Seen;
use crate::journal::stored_ids::{LAST_NOTE, STORED_NOTE, StoredIds};
use crate::journal::{DamageKind, EntryId, Game, IdSet};
use crate::phrases::counted;
use crate::time::Timestamp;

/// The words of the notice that was hidden.
const HIDDEN_NOTE: &str = "loss-seen";

/// How many entries this phone should have, and cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A newer version of the app saved them.
    Newer(usize),
    /// They are damaged or gone.
    Missing(usize),
    /// The same, and the game carries on from a last good copy that takes in all but `uncovered`.
    Bridged { missing: usize, uncovered: usize },
    /// The same, and the last good copy is from other rules.
    CopyOutdated(usize),
}

impl Loss {
    pub fn entries(self) -> usize {
        let (Self::Newer(count)
        | Self::Missing(count)
        | Self::Bridged { missing: count, .. }
        | Self::CopyOutdated(count)) = self;
        count
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = counted(self.entries(), "record", "records");
        let meanwhile = match *self {
            Self::Newer(_) => {
                return write!(
                    out,
                    "A newer version of the app saved {entries} here, which this one leaves \
                     untouched. Update the app before relying on what you see."
                );
            }
            Self::Missing(_) => "The rest is open, and nothing was overwritten.".into(),
            Self::Bridged { uncovered, .. } => format!(
                "Play carries on from the last good copy{}. Nothing before that copy can be \
                 listed or undone. Repair it soon, since the app's next update may not open the copy.",
                match uncovered {
                    0 => String::new(),
                    _ => format!(", which lacks {uncovered} of them"),
                }
            ),
            Self::CopyOutdated(_) => "The rest is open. The last good copy opens only in the \
                 version of the app that made it. It is kept, and goes with a backup."
                .into(),
        };
        write!(
            out,
            "Some saved data is missing or damaged, and {entries} could not be read. {meanwhile} \
             A backup or a colleague's phone can fill the gap."
        )
    }
}

impl<G: Game> Book<G> {
    /// `None` once a backup or a colleague has filled the gap, though damaged text is kept.
    pub fn loss(&self) -> Option<Loss> {
        if self.rebuild.is_some() {
            return None;
        }
        let newer = (self.damage().iter()).filter(|it| it.kind == DamageKind::Newer);
        let newer = newer
            .map(|it| it.entries_lost)
            .reduce(usize::saturating_add);
        let (listed, bridged) = (self.lost_ids().len(), self.loaded.bridged.len());
        // A copy names the entries that an unlisted chunk held, so they must not count twice.
        let missing = listed.saturating_add(self.unlisted().saturating_sub(bridged));
        Some(match (newer, missing) {
            (Some(count), _) => Loss::Newer(count),
            (None, 0) => return None,
            _ if bridged > 0 => Loss::Bridged {
                missing,
                uncovered: missing - bridged,
            },
            _ if self.loaded.has_outdated_copy => Loss::CopyOutdated(missing),
            _ => Loss::Missing(missing),
        })
    }

    /// Hides the notice of this loss, but of no other.
    pub fn hide_loss(&self) {
        if let Some(loss) = self.loss() {
            self.folder.keep_note(HIDDEN_NOTE, &loss.to_string());
        }
    }

    pub fn is_loss_hidden(&self) -> bool {
        (self.loss()).is_some_and(|it| self.folder.note(HIDDEN_NOTE) == Some(it.to_string()))
    }

    /// A new loss may have the same words as one that was repaired.
    pub(super) fn forget_hidden_loss(&self) {
        let was_hidden = self.folder.note::<String>(HIDDEN_NOTE).is_some();
        if was_hidden && self.rebuild.is_none() && self.loss().is_none() {
            self.folder.remove_note(HIDDEN_NOTE);
        }
    }

    /// The entries that this phone can pass on, and need not be sent.
    pub fn readable(&self) -> IdSet {
        self.held().without(&self.loaded.bridged)
    }

    /// Whether the state rests on a last good copy.
    pub fn is_on_last_good_copy(&self) -> bool {
        !self.loaded.bridged.is_empty()
    }

    /// Checks that no chunk has changed since it was read. A launch checks only the length of
    /// those behind its checkpoint, so this is what finds other damage to them. Tells whether it
    /// found anything new.
    pub fn verify(&mut self) -> bool {
        let before = self.loss();
        self.refresh();
        self.finish_rebuild();
        let chunks = self.chunks();
        let has_changed =
            |seen: &Seen| chunks.get(&seen.name).map(|it| Seal::of(&it)) != Some(seen.seal);
        let has_changed = self.loaded.seen.iter().any(has_changed);
        if has_changed {
            self.reload_since(Timestamp(i64::MIN));
            self.finish_rebuild();
        }
        has_changed || self.loss() != before
    }

    /// Those that this phone is known to have stored, and cannot read.
    pub(super) fn lost_ids(&self) -> IdSet {
        let mut lost = self.loaded.bridged.clone();
        if let Some(stored) = (self.stored.as_ref()).filter(|it| !it.ids.is_subset(self.held())) {
            lost.insert_all(&stored.ids.without(self.held()));
        }
        lost
    }

    /// How many are lost from chunks that were damaged before their ids were listed.
    pub(super) fn unlisted(&self) -> usize {
        let stored = self.stored.as_ref();
        let lost = (self.damage().iter())
            .filter(|it| it.kind == DamageKind::Unreadable)
            .filter(|it| stored.is_none_or(|stored| stored.unlisted.contains(&it.chunk)))
            .fold(0, |sum, it| it.entries_lost.saturating_add(sum));
        lost.saturating_sub(stored.map_or(0, |it| it.refound))
    }

    pub(super) fn note_refound(&mut self, count: usize) {
        let count = count.min(self.unlisted());
        if count == 0 {
            return;
        }
        self.note_stored_ids(&self.held().clone(), &IdSet::default());
        if let Some(stored) = &mut self.stored {
            stored.refound += count;
            self.folder.keep_note(STORED_NOTE, stored);
        }
    }

    /// Upkeep would write over it.
    pub(super) fn keep_outdated_copy(&mut self) {
        if let Some(Loss::Missing(_)) = self.loss() {
            let last_good = LastGood(&self.folder);
            last_good.keep_outdated();
            self.loaded.note_copies(&last_good.texts());
        }
    }

    /// A copy is a cache again once the entries behind it can be read.
    pub(super) fn release_copies(&mut self) {
        if self.loaded.has_copies && !self.is_on_last_good_copy() {
            let (last_good, is_whole) = (LastGood(&self.folder), self.loss().is_none());
            last_good.release(|copy| !is_whole && is_outdated(copy));
            self.loaded.note_copies(&last_good.texts());
        }
    }

    /// Called before the chunks are read, since another tab writes this after its chunks.
    pub(super) fn read_stored_ids(&mut self) {
        self.stored = self.folder.note(STORED_NOTE);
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
            unlisted: self.damage().iter().map(|it| it.chunk.clone()).collect(),
            ..StoredIds::default()
        });
        stored.ids.insert_all(held);
        stored.ids = stored.ids.without(removed);
        // A note alone would list a journal that has nothing in it.
        if stored == StoredIds::default() {
            return self.folder.remove_note(STORED_NOTE);
        }
        if self.folder.note(STORED_NOTE).as_ref() != Some(&stored) {
            self.folder.keep_note(STORED_NOTE, &stored);
        }
        self.stored = Some(stored);
    }
}
