//! Entries leaving for a file or another phone, and arriving from one.

use super::backup::copies_in;
use super::{Book, Incoming, Mending};
use crate::journal::chunk::{self, IMPORT, Label, PACK, PACK_ENTRIES, TAIL};
use crate::journal::parcel::ids_of;
use crate::journal::room::{CHECKPOINTS, LAST_GOOD, name_of_copy};
use crate::journal::{Entry, Extras, Game, IdSet, NoRoom, Parcel};
use crate::time::{Span, Timestamp};

/// Fewer entries than this are not worth deflating by themselves.
const PACKED_FROM: usize = 100;
const UNDO_IMPORT_WITHIN: Span = Span::hours(24);

/// Entries that arrived together, and can be taken off this phone together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub batch: String,
    pub at: Timestamp,
    pub entries: usize,
}

impl<G: Game> Book<G> {
    /// Those of the wanted entries that this phone has, in order of id.
    pub fn parcel(&self, wanted: &IdSet) -> Parcel<G::Fact> {
        let readable = self.readable();
        let count = readable.len() - readable.without(wanted).len();
        let mut entries = Vec::new();
        self.each_entry(&mut |entry| {
            entries.extend(wanted.contains(entry.id).then(|| entry.clone()));
            entries.len() < count
        });
        entries.sort_by_cached_key(|entry| entry.id);
        Parcel {
            journal: self.id,
            name: self.replay().name().into(),
            entries,
            extras: Extras::default(),
        }
    }

    /// Stores and applies the entries that are new here. None if none is.
    ///
    /// # Errors
    /// If they do not all fit. Nothing has changed then.
    pub fn import(&mut self, entries: Vec<Entry<G::Fact>>) -> Result<Option<Import>, NoRoom> {
        self.finish_rebuild();
        self.take(self.sift(entries))
    }

    /// Like [`Book::import`], for entries that have just been [sifted](Book::sift).
    pub fn take(&mut self, incoming: Incoming<G>) -> Result<Option<Import>, NoRoom> {
        self.all_or_nothing(|book| book.store(incoming, IMPORT))
    }

    /// Like [`Book::import`], but they are kept as this phone's own are, and cannot be taken off.
    pub fn absorb(&mut self, entries: Vec<Entry<G::Fact>>) -> Result<Mending, NoRoom> {
        let sort = if entries.len() < PACKED_FROM {
            TAIL
        } else {
            PACK
        };
        self.finish_rebuild();
        let incoming = self.sift(entries);
        let mending = incoming.mending();
        self.all_or_nothing(|book| book.store(incoming, sort))?;
        Ok(mending)
    }

    /// For an import. If anything that `change` stores does not fit, none of it happened.
    pub fn all_or_nothing<R>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<R, NoRoom>,
    ) -> Result<R, NoRoom> {
        let storage = self.folder.storage().clone();
        let result = storage.all_or_nothing(|| change(self));
        result.inspect_err(|_| self.forget_unstored())
    }

    /// Goes back to what is stored, after the storage has taken back a change.
    pub fn forget_unstored(&mut self) {
        // The numbers that were used would look like lost entries.
        self.start_new_writer();
        self.read_clock();
        self.reload();
        self.finish_rebuild();
    }

    fn store(&mut self, incoming: Incoming<G>, sort: &str) -> Result<Option<Import>, NoRoom> {
        self.finish_rebuild();
        self.keep_disputed(&incoming.differing);
        let (entries, repairs, gap) = (incoming.entries, incoming.repairs, incoming.gap);
        if entries.is_empty() && gap.is_none() {
            return Ok(None);
        }
        let batch = self.next_batch();
        let (repairing, new) = entries.iter().partition(|it| repairs.contains(it.id));
        self.keep_chunks(sort, &batch, new)?;
        // Undoing the import must not open the gap again.
        let own_batch = self.next_batch();
        self.keep_chunks(PACK, &own_batch, repairing)?;
        self.note_refound(repairs.len());
        // Tails come several times a second, so their ids wait for the upkeep.
        if sort != TAIL {
            let mut expected = ids_of(&entries);
            expected.insert_all(self.held());
            gap.iter().for_each(|gap| expected.insert_all(&gap.ids));
            self.note_stored_ids(&expected, &IdSet::default());
        }
        for copy in gap.iter().flat_map(copies_in) {
            let name = [LAST_GOOD, &name_of_copy(&copy)].concat();
            self.folder.keep(&name, copy);
        }
        self.folder.storage().check_room()?;
        let import = (!entries.is_empty()).then_some(Import {
            batch,
            at: self.now,
            entries: entries.len(),
        });
        match gap {
            Some(_) => self.reload(),
            None => _ = self.take_in(entries, &mut |_| {}),
        }
        self.forget_hidden_loss();
        self.keep_name();
        Ok(import)
    }

    fn keep_chunks(
        &mut self,
        sort: &str,
        batch: &str,
        mut entries: Vec<&Entry<G::Fact>>,
    ) -> Result<(), NoRoom> {
        // In order of time, so that a checkpoint covers whole chunks.
        entries.sort_by_cached_key(|entry| entry.at);
        for (part, run) in entries.chunks(PACK_ENTRIES).enumerate() {
            let run: Vec<_> = run.iter().map(|&entry| entry.clone()).collect();
            let (name, text) = chunk::write(sort, batch, part, &run);
            self.note_seen(&name, &text, &run);
            self.chunks().keep(&name, text);
            self.folder.storage().check_room()?;
        }
        Ok(())
    }

    /// The imports that can still be undone, newest first.
    pub fn imports(&self) -> Vec<Import> {
        let mut imports: Vec<Import> = Vec::new();
        let labels = self.loaded.seen.iter().map(|seen| Label::of(&seen.name));
        for label in labels.filter(|label| self.can_undo(label)) {
            match imports
                .iter_mut()
                .find(|import| import.batch == label.batch)
            {
                Some(import) => import.entries = import.entries.saturating_add(label.entries),
                None => imports.push(Import {
                    batch: label.batch.into(),
                    at: label.written,
                    entries: label.entries,
                }),
            }
        }
        imports.retain(|import| !self.damage_prevents_undoing(&import.batch));
        imports.sort_by_cached_key(|import| std::cmp::Reverse(import.at));
        imports
    }

    /// What an import brought.
    pub fn entries_in(&self, batch: &str) -> Vec<Entry<G::Fact>> {
        let (chunks, prefix) = (self.chunks(), format!("{IMPORT}/{batch}/"));
        let names = chunks
            .names()
            .into_iter()
            .filter(|name| name.starts_with(&prefix));
        let read = |name: String| Some(chunk::read(&name, chunks.get(&name)?).0);
        names.filter_map(read).flatten().collect()
    }

    /// Takes an import off this phone. It writes no entry, so no other phone hears of it.
    /// Tells whether it did, which damage can prevent.
    pub fn undo_import(&mut self, batch: &str) -> bool {
        self.verify();
        if self.damage_prevents_undoing(batch) {
            return false;
        }
        self.release_copies();
        let removed = self.entries_in(batch).iter().map(|it| it.id).collect();
        self.note_stored_ids(&self.held().clone(), &removed);
        self.folder.within(CHECKPOINTS).clear();
        self.chunks().within(&format!("{IMPORT}/{batch}/")).clear();
        self.reload();
        true
    }

    /// Damaged text is never deleted, and a last good copy cannot give up an import's effects.
    fn damage_prevents_undoing(&self, batch: &str) -> bool {
        let mut damaged = self.damage().iter().map(|it| Label::of(&it.chunk));
        self.is_on_last_good_copy() || damaged.any(|label| label.batch == batch)
    }

    pub(super) fn can_undo(&self, label: &Label) -> bool {
        label.sort == IMPORT && self.now - label.written < UNDO_IMPORT_WITHIN
    }

    /// Visits each entry once, recent ones first, until `visit` returns false.
    pub(super) fn each_entry(&self, visit: &mut dyn FnMut(&Entry<G::Fact>) -> bool) {
        let mut visited = IdSet::default();
        let mut visit_all = |entries: &[Entry<G::Fact>]| {
            entries
                .iter()
                .all(|entry| !visited.insert(entry.id) || visit(entry))
        };
        if !visit_all(self.loaded.replay.entries()) {
            return;
        }
        let chunks = self.chunks();
        let mut names = chunks.names();
        names.sort_by_cached_key(|name| std::cmp::Reverse(Label::of(name).written));
        for name in names {
            if let Some(stored) = chunks.get(&name)
                && !visit_all(&chunk::read(&name, stored).0)
            {
                return;
            }
        }
    }
}
