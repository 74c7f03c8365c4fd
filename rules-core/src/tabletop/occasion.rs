//! What the rules know of an entry besides its fact and its dice.

use crate::journal::EntryId;
use crate::time::Timestamp;

/// The default is for a fact that is only being tried.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Occasion {
    pub entry: EntryId,
    pub at: Timestamp,
}
