//! Saved states, so that a launch need not replay everything. They are only a cache.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use super::replay::Start;
use super::storage::CHECKPOINTS;
use super::{Folder, Game};

/// A digest of this crate's source, made by `build.rs`.
const RULES_REVISION: &str = env!("RULES_REVISION");

/// Covers everything, for a quick launch.
pub(super) const LATEST: &str = "latest";
/// Stays a week behind, so that undoing or merging something recent starts from here.
pub(super) const SETTLED: &str = "settled";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Checkpoint<G> {
    pub start: Start<G>,
    /// The chunks that hold only covered entries, and their sizes: these need not be read.
    pub sealed: BTreeMap<String, usize>,
    /// The chunks that were already damaged when this was worked out.
    pub damaged: Vec<String>,
    /// How many entries the journal had when the settled checkpoint was last moved up.
    pub settled_at_count: usize,
}

impl<G: Game> Checkpoint<G> {
    pub fn read(journal: &Folder, slot: &str) -> Option<Self> {
        let stored = journal.within(CHECKPOINTS).get(slot)?;
        let packed = stored.strip_prefix(RULES_REVISION)?.strip_prefix(':')?;
        postcard::from_bytes(&unpack(packed).ok()?).ok()
    }

    pub fn write(&self, journal: &Folder, slot: &str) {
        if let Ok(bytes) = postcard::to_allocvec(self) {
            journal
                .within(CHECKPOINTS)
                .offer(slot, &pack(RULES_REVISION, &bytes));
        }
    }
}
