//! Entries leaving for a file or another phone, and arriving from one.

use super::Book;
use crate::journal::chunk::{self, IMPORT, Label, PACK_ENTRIES};
use crate::journal::parcel::json_line;
use crate::journal::storage::CHECKPOINTS;
use crate::journal::{Entry, Game, Header, IdSet, Parcel};
use crate::time::{Span, Timestamp};

const UNDO_IMPORT_WITHIN: Span = Span::hours(24);

/// Entries that arrived together, and can be taken off this phone together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub batch: String,
    pub at: Timestamp,
    pub entries: usize,
}

impl<G: Game> Book<G> {
    /// Every readable entry, unsaved ones too, as the text of a [`Parcel`].
    pub fn backup(&self) -> String {
        let (mut text, mut count) = (String::new(), 0);
        self.each_entry(&mut |entry| {
            text.push_str(&json_line(entry));
            count += 1;
            true
        });
        text.insert_str(
            0,
            &json_line(&Header::of::<G>(self.id, self.replay().name(), count)),
        );
        text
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
        }
    }

    /// Stores and applies the entries that are new here. None if none is.
    pub fn import(&mut self, mut entries: Vec<Entry<G::Fact>>) -> Option<Import> {
        self.work_for(usize::MAX);
        let mut held = self.held().clone();
        entries.retain(|entry| held.insert(entry.id));
        if entries.is_empty() {
            return None;
        }
        // In order of time, so that a checkpoint covers whole chunks.
        let mut order: Vec<_> = entries.iter().collect();
        order.sort_by_key(|entry| entry.at);
        let batch = self.next_batch();
        for (part, run) in order.chunks(PACK_ENTRIES).enumerate() {
            let run: Vec<_> = run.iter().map(|&entry| entry.clone()).collect();
            let (name, text) = chunk::write(IMPORT, &batch, part, &run);
            let text = chunk::deflated(&text);
            self.note_seen(&name, &text, &run);
            self.chunks().keep(&name, text);
        }
        let import = Import {
            batch,
            at: self.now,
            entries: entries.len(),
        };
        self.take_in(entries, &mut |_| {});
        self.keep_name();
        Some(import)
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

    /// Takes an import off this phone. It writes no entry, so no other phone hears of it.
    pub fn undo_import(&mut self, batch: &str) {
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
