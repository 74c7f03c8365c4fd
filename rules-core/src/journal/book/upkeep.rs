//! Work for idle moments: packing small chunks, and writing checkpoints.

use std::collections::BTreeMap;

use super::Book;
use crate::journal::checkpoint::{Checkpoint, LATEST, SETTLED};
use crate::journal::chunk::{self, DamageKind, Label, PACK, PACK_ENTRIES, TAIL};
use crate::journal::loading::{Loaded, Seen};
use crate::journal::{Game, IdSet};
use crate::time::{Span, Timestamp};

const SMALL_CHUNKS_MAX: usize = 64;
const TAIL_UNITS_MAX: usize = 32_000;
/// Fewer entries than this replay too quickly to be worth a checkpoint.
const LATEST_EVERY: usize = 20;
const SETTLED_EVERY: usize = 200;
/// The settled checkpoint stays this far behind, in time or in entries, whichever is nearer.
const UNSETTLED_TIME: Span = Span::hours(8 * 24);
const UNSETTLED_ENTRIES: usize = 4000;

impl<G: Game> Book<G> {
    /// Does whatever is due, and writes nothing otherwise.
    pub fn upkeep(&mut self) {
        self.folder.storage().retry();
        if self.rebuild.is_none() {
            self.refresh();
        }
        // Nothing is deleted or written over on the word of a chunk's length alone.
        if self.rebuild.is_none()
            && (!self.has_had_upkeep
                || self.loaded.has_copies
                || self.packing_is_due()
                || self.checkpoint_is_due())
        {
            self.verify();
        }
        let newer = self
            .damage()
            .iter()
            .any(|damage| damage.kind == DamageKind::Newer);
        if newer || self.rebuild.is_some() || self.folder.storage().trouble().is_some() {
            return;
        }
        self.note_stored_ids(&self.held().clone(), &IdSet::default());
        self.release_copies();
        let is_first = !std::mem::replace(&mut self.has_had_upkeep, true);
        if self.packing_is_due() || is_first && self.has_unguarded_tails() {
            self.pack_small_chunks();
        }
        if self.checkpoint_is_due() {
            let count = self.entries_in_effect();
            if count >= self.loaded.settled_at_count + SETTLED_EVERY {
                self.write_settled();
                self.loaded.settled_at_count = count;
            }
            checkpoint_of(&self.loaded, self.now).write(&self.folder, LATEST);
            self.loaded.checkpointed = count;
            self.shed_old_entries();
        }
    }

    /// One worked out from a last good copy would hide the gap.
    fn checkpoint_is_due(&self) -> bool {
        !self.is_on_last_good_copy()
            && self.entries_in_effect() >= self.loaded.checkpointed + LATEST_EVERY
    }

    /// Packing gives them checksums.
    fn has_unguarded_tails(&self) -> bool {
        let chunks = self.chunks();
        (self.small_chunks())
            .filter(|seen| Label::of(&seen.name).sort == TAIL)
            .any(|seen| (chunks.get(&seen.name)).is_some_and(|it| chunk::is_unguarded(&it)))
    }

    fn small_chunks(&self) -> impl Iterator<Item = &Seen> {
        self.loaded.seen.iter().filter(|seen| {
            let label = Label::of(&seen.name);
            (label.sort == TAIL || label.entries < PACK_ENTRIES)
                && !self.can_undo(&label)
                && !self.loaded.is_damaged(&seen.name)
        })
    }

    fn packing_is_due(&self) -> bool {
        let tails = self
            .small_chunks()
            .filter(|seen| Label::of(&seen.name).sort == TAIL);
        tails.map(|seen| seen.seal.units).sum::<usize>() > TAIL_UNITS_MAX
            || self.small_chunks().count() > SMALL_CHUNKS_MAX
    }

    /// Nothing is deleted until its replacement has been read back whole. Two tabs doing this at
    /// once would only store some entries twice.
    fn pack_small_chunks(&mut self) {
        let chunks = self.chunks();
        let (mut old, mut entries, mut ids) = (Vec::new(), Vec::new(), IdSet::default());
        for Seen { name, .. } in self.small_chunks() {
            if let Some((read, None)) = chunks.get(name).map(|text| chunk::read(name, text)) {
                entries.extend(read.into_iter().filter(|entry| ids.insert(entry.id)));
                old.push(name.clone());
            }
        }
        entries.sort_by_cached_key(|entry| entry.at);
        let batch = self.next_batch();
        let seen_before = self.loaded.seen.len();
        for (part, run) in entries.chunks(PACK_ENTRIES).enumerate() {
            let (name, text) = chunk::write(PACK, &batch, part, run);
            let reads_back = |stored| match chunk::read::<G::Fact>(&name, stored) {
                (read, None) => read.len() == run.len(),
                _ => false,
            };
            if !(chunks.offer(&name, &text) && chunks.get(&name).is_some_and(reads_back)) {
                chunks.within(&format!("{PACK}/{batch}/")).clear();
                self.loaded.seen.truncate(seen_before);
                return;
            }
            self.note_seen(&name, &text, run);
        }
        old.iter().for_each(|name| chunks.remove(name));
        self.loaded.seen.retain(|seen| !old.contains(&seen.name));
        self.loaded.checkpointed = 0;
    }

    fn write_settled(&self) {
        let latest = self.replay().time_of_step_before(0).unwrap_or(self.now);
        let week_ago = latest - UNSETTLED_TIME;
        let earlier;
        let mut loaded = &self.loaded;
        if !loaded.replay.reaches_back_to(week_ago) {
            earlier = self.load_since(week_ago, Vec::new());
            loaded = &earlier;
        }
        let by_count = loaded.replay.time_of_step_before(UNSETTLED_ENTRIES);
        let cut = by_count.map_or(week_ago, |time| time.max(week_ago));
        checkpoint_of(loaded, cut).write(&self.folder, SETTLED);
    }

    /// After a full rebuild every entry is in memory, and each undo would replay them all.
    fn shed_old_entries(&mut self) {
        if self.replay().entries().len() > UNSETTLED_ENTRIES / 4
            && Checkpoint::<G>::read(&self.folder, LATEST).is_some()
        {
            self.reload();
        }
    }
}

fn checkpoint_of<G: Game>(loaded: &Loaded<G>, cut: Timestamp) -> Checkpoint<G> {
    let start = loaded.replay.start_at(cut);
    let mut sealed = BTreeMap::new();
    for seen in &loaded.seen {
        let is_covered = (seen.ids.as_ref()).is_none_or(|ids| ids.is_subset(&start.covered));
        if is_covered && !loaded.is_damaged(&seen.name) {
            sealed.insert(seen.name.clone(), seen.seal);
        }
    }
    let damaged = loaded
        .damage
        .iter()
        .map(|damage| damage.chunk.clone())
        .collect();
    Checkpoint {
        start,
        sealed,
        damaged,
        settled_at_count: loaded.settled_at_count,
    }
}
