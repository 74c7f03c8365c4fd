//! Entries leaving for a file or another phone, and arriving from one.

use super::Book;
use crate::journal::chunk::{self, IMPORT, Label, PACK, PACK_ENTRIES, TAIL};
use crate::journal::parcel::json_line;
use crate::journal::storage::{CHECKPOINTS, INBOX};
use crate::journal::{Entry, Extras, Game, Header, IdSet, Parcel};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This phone's storage has no room for all of that, so none of it was taken. Back up and \
     delete a game that you no longer need, and try again."
)]
pub struct NoRoom;

impl<G: Game> Book<G> {
    /// Every readable entry, unsaved ones too, as the text of a [`Parcel`].
    pub fn backup(&self) -> String {
        let (mut text, mut count) = (String::new(), 0);
        self.each_entry(&mut |entry| {
            text.push_str(&json_line(entry));
            count += 1;
            true
        });
        let header = Header {
            extras: self.extras(),
            ..Header::of::<G>(self.id, self.replay().name(), count)
        };
        text.insert_str(0, &json_line(&header));
        text
    }

    /// What a backup holds, without the text.
    pub fn whole(&self) -> Parcel<G::Fact> {
        Parcel {
            extras: self.extras(),
            ..self.parcel(self.held())
        }
    }

    fn extras(&self) -> Extras {
        let inbox = self.folder.within(INBOX);
        let item = |name: String| Some((name.clone(), inbox.get(&name)?));
        Extras {
            clock_offset: self.clock.offset,
            inbox: inbox.names().into_iter().filter_map(item).collect(),
        }
    }

    /// Those of the wanted entries that this phone has, in order of id.
    pub fn parcel(&self, wanted: &IdSet) -> Parcel<G::Fact> {
        let count = self.held().len() - self.held().without(wanted).len();
        let mut entries = Vec::new();
        self.each_entry(&mut |entry| {
            entries.extend(wanted.contains(entry.id).then(|| entry.clone()));
            entries.len() < count
        });
        entries.sort_by_key(|entry| entry.id);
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
        self.store_new(entries, IMPORT)
    }

    /// Like [`Book::import`], but they are kept as this phone's own are, and cannot be taken off.
    pub fn absorb(&mut self, entries: Vec<Entry<G::Fact>>) -> Result<(), NoRoom> {
        let sort = if entries.len() < PACKED_FROM {
            TAIL
        } else {
            PACK
        };
        self.store_new(entries, sort).map(drop)
    }

    fn store_new(
        &mut self,
        mut entries: Vec<Entry<G::Fact>>,
        sort: &'static str,
    ) -> Result<Option<Import>, NoRoom> {
        self.finish_rebuild();
        let mut held = self.held().clone();
        entries.retain(|entry| held.insert(entry.id));
        if entries.is_empty() {
            return Ok(None);
        }
        // In order of time, so that a checkpoint covers whole chunks.
        let mut order: Vec<_> = entries.iter().collect();
        order.sort_by_key(|entry| entry.at);
        let batch = self.next_batch();
        let (mut parts, seen_before) = (Vec::new(), self.loaded.seen.len());
        for (part, run) in order.chunks(PACK_ENTRIES).enumerate() {
            let run: Vec<_> = run.iter().map(|&entry| entry.clone()).collect();
            let (name, text) = chunk::write(sort, &batch, part, &run);
            let text = if sort == TAIL {
                text
            } else {
                chunk::deflated(&text)
            };
            self.note_seen(&name, &text, &run);
            parts.push((name, text));
        }
        if !self.chunks().keep_whole(&parts) {
            self.loaded.seen.truncate(seen_before);
            return Err(NoRoom);
        }
        // Tails come several times a second, so their ids wait for the upkeep.
        if sort != TAIL {
            self.note_stored_ids(&held, &IdSet::default());
        }
        let import = Import {
            batch,
            at: self.now,
            entries: entries.len(),
        };
        self.take_in(entries, &mut |_| {});
        self.keep_name();
        Ok(Some(import))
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
        imports.sort_by_key(|import| std::cmp::Reverse(import.at));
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
    pub fn undo_import(&mut self, batch: &str) {
        let removed = self.entries_in(batch).iter().map(|it| it.id).collect();
        self.note_stored_ids(&self.held().clone(), &removed);
        self.folder.within(CHECKPOINTS).clear();
        self.chunks().within(&format!("{IMPORT}/{batch}/")).clear();
        self.reload();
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
