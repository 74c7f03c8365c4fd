//! Counting the monsters that some entries track at once, without paying for a replay of them all.

use crate::aon::campaign::{Campaign, Fact};
use crate::aon::field::FieldFact;
use crate::journal::{Entry, Game, Replay};
use crate::limits::MONSTERS_MAX;
use crate::time::Timestamp;

/// Play is not held to [`MONSTERS_MAX`], but nobody taps their way to this many.
pub(super) const MONSTERS_A_BACKUP_MAX: usize = 10 * MONSTERS_MAX;

pub(super) fn exceeds_monsters_at_once(entries: &[Entry<Fact>], most: usize) -> bool {
    let added = entries.iter().map(|entry| match entry.fact() {
        Some(Fact::Field(FieldFact::Spawn(_, monsters))) => monsters.len(),
        Some(
            Fact::Field(_)
            | Fact::Club(_)
            | Fact::Desk(_)
            | Fact::Membership(_)
            | Fact::Adventure(_)
            | Fact::Key(_)
            | Fact::Downtime(_)
            | Fact::Chronicle(_),
        )
        | None => 0,
    });
    if added.sum::<usize>() <= most {
        return false;
    }
    let bearing = entries
        .iter()
        .filter(|entry| entry.fact().is_none_or(may_move_monsters));
    // Before the first of them, they all wait, in their order.
    let replay = Replay::<Campaign>::of(bearing.cloned().collect(), Timestamp(i64::MIN));
    let mut campaign = Campaign::default();
    replay.waiting().any(|(at, entry)| {
        if let Some(fact) = entry.fact() {
            campaign.apply(fact, entry.id, at);
        }
        campaign.session.monsters.len() > most
    })
}

/// Leaves out the bulk of a journal.
fn may_move_monsters(fact: &Fact) -> bool {
    matches!(fact, Fact::Field(fact) if !matches!(fact, FieldFact::Call { .. } | FieldFact::Set { .. }))
}
