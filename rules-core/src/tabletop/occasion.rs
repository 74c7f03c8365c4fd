//! What the rules know of an entry besides its event and its dice.

use crate::journal::EntryId;
use crate::time::Timestamp;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// The rules that an entry was made under. It is replayed under the same ones, so that
    /// mending a rule changes no past.
    #[derive(Default)]
    pub enum Edition {
        /// Every entry of format 1.
        #[default]
        First = "1",
        Second = "2",
    }
}

impl Edition {
    pub const CURRENT: Self = Self::Second;

    pub fn is_first(&self) -> bool {
        *self == Self::First
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occasion {
    pub entry: EntryId,
    pub at: Timestamp,
    pub edition: Edition,
}

impl Default for Occasion {
    /// For an event that is only being tried.
    fn default() -> Self {
        Self {
            entry: EntryId::default(),
            at: Timestamp::default(),
            edition: Edition::CURRENT,
        }
    }
}
