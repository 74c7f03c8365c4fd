//! Counting the monsters that some entries track at once, without paying for a replay of them all.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, Fact, FieldFact};
use crate::journal::{Entry, EntryId, Game, Replay};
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
            | Fact::Skills(_)
            | Fact::Card(_)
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
    let end = Timestamp(i64::MAX);
    Replay::<Census>::of(bearing.cloned().collect(), end)
        .state_at(end)
        .peak
        > most
}

/// Leaves out the bulk of a journal.
fn may_move_monsters(fact: &Fact) -> bool {
    matches!(fact, Fact::Field(fact) if !matches!(fact, FieldFact::Call { .. } | FieldFact::Set { .. }))
}

/// A campaign that remembers its fullest field.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Census {
    campaign: Campaign,
    peak: usize,
}

impl Game for Census {
    type Fact = Fact;
    type Event = ();

    const KIND: &'static str = "census";

    fn name(&self) -> &str {
        ""
    }

    fn apply(&mut self, fact: &Fact, id: EntryId, at: Timestamp) -> Vec<()> {
        // Past every limit, the rest need not be applied.
        if self.peak <= MONSTERS_A_BACKUP_MAX {
            self.campaign.apply(fact, id, at);
            self.peak = self.peak.max(self.campaign.session.monsters.len());
        }
        Vec::new()
    }
}
