//! How one state of a campaign differs from another, in a referee's words.

use crate::aon::campaign::{Campaign, Fact, Family};
use crate::aon::merging::{Change, Changes};

/// The gravest first. Each state's counts go by its own time, which a clock correction moves.
pub fn changes_between(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let mut changes = Changes::default();
    Fact::changes(before, after, &mut changes);
    changes.gravest_first()
}
