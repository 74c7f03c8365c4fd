//! The list of every id that this phone has stored.

use serde::{Deserialize, Serialize};

use crate::journal::IdSet;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredIds {
    pub ids: IdSet,
    /// Chunks that were damaged before this list began, so that nobody knows what they held.
    pub unlisted: Vec<String>,
}
