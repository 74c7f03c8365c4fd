//! The list of every id that this phone has stored.

use serde::{Deserialize, Serialize};

use super::IdSet;

pub(super) const STORED_NOTE: &str = "stored";
/// The latest writer's last entry. It is all that a tap has time to note.
pub(super) const LAST_NOTE: &str = "last-stored";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredIds {
    pub ids: IdSet,
    /// Chunks that were damaged before this list began, so that nobody knows what they held.
    pub unlisted: Vec<String>,
    /// How many lost entries have come back since, which is all that tells when those are made good.
    #[serde(default)]
    pub refound: usize,
}
