//! What a merge would do, and what it did.

mod catalogue_changes;
pub(super) mod change;
pub(super) mod changes;
mod character_changes;
pub(super) mod findings;
pub(super) mod lost;
pub(super) mod merge;
pub(super) mod preview;
