//! Last good copies: checkpoints from before some entries were lost, from which the game carries on.

use super::checkpoint::{Checkpoint, SLOTS, is_outdated};
use super::replay::{Footing, Replay, Start};
use super::room::{CHECKPOINTS, LAST_GOOD};
use super::{Entry, Folder, Game, IdSet};

/// One journal's.
pub(super) struct LastGood<'a>(pub &'a Folder);

impl LastGood<'_> {
    /// As they are stored.
    pub fn texts(&self) -> Vec<String> {
        let copies = self.0.within(LAST_GOOD);
        let names = copies.names();
        names.iter().filter_map(|name| copies.get(name)).collect()
    }

    /// Keeps each checkpoint that covers more than can be read.
    pub fn keep_those_beyond<G: Game>(&self, readable: &IdSet) {
        for slot in SLOTS {
            let checkpoint = Checkpoint::<G>::read(self.0, slot);
            if checkpoint.is_some_and(|it| !it.start.covered.is_subset(readable)) {
                self.0.keep_checkpoint_as_last_good(slot);
            }
        }
    }

    /// Keeps the checkpoints of other rules, since nothing tells what they cover.
    pub fn keep_outdated(&self) {
        for slot in SLOTS {
            let stored = self.0.within(CHECKPOINTS).get(slot);
            if stored.is_some_and(|it| is_outdated(&it)) {
                self.0.keep_checkpoint_as_last_good(slot);
            }
        }
    }

    pub fn release(&self, is_needed: impl Fn(&str) -> bool) {
        let copies = self.0.within(LAST_GOOD);
        for name in copies.names() {
            if !copies.get(&name).is_some_and(|text| is_needed(&text)) {
                copies.remove(&name);
            }
        }
    }
}

/// Replays the readable entries from the copy that makes up for the most. None if none is needed.
pub(super) fn carry_on<G: Game>(
    copies: &[String],
    entries: &[Entry<G::Fact>],
    readable: &IdSet,
) -> Option<Replay<G>> {
    let copies = copies.iter().filter_map(|it| Checkpoint::<G>::parse(it));
    let mut starts: Vec<_> = copies.map(|it| it.start).collect();
    let gain = |start: &Start<G>| start.covered.without(readable).len();
    let most = starts.iter().map(gain).max().filter(|&most| most > 0)?;
    starts.retain(|start| gain(start) == most);
    // The earlier the start, the more of the past can still be read and changed.
    starts.sort_by_cached_key(|start| start.covered.len());
    let from = |start: &Start<G>, footing| {
        let mut replay = Replay::after(start.clone()).on(footing);
        let later = entries.iter().filter(|it| !start.covered.contains(it.id));
        replay.add(later.cloned().collect()).ok().map(|_| replay)
    };
    (starts.iter().find_map(|it| from(it, Footing::LastGood)))
        .or_else(|| from(starts.last()?, Footing::LastResort))
}
