//! What strike-outs, put-backs and clock shifts add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Act, ClockShift, Entry, EntryId, IdSet};
use crate::time::{Span, Timestamp};

/// An entry that is about other entries.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Amendment {
    pub at: Timestamp,
    id: EntryId,
    change: Change,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Change {
    Mark { entries: Vec<EntryId>, struck: bool },
    Shift(ClockShift),
}

impl Amendment {
    pub fn of<F>(entry: &Entry<F>) -> Option<Self> {
        let mark = |entries: &[EntryId], struck| Change::Mark {
            entries: entries.to_vec(),
            struck,
        };
        let change = match &entry.act {
            Act::Fact(_) => return None,
            Act::Strike(entries) => mark(entries, true),
            Act::PutBack(entries) => mark(entries, false),
            Act::Shift(shift) => Change::Shift(*shift),
        };
        Some(Self {
            at: entry.at,
            id: entry.id,
            change,
        })
    }

    pub fn touches(&self, ids: &IdSet) -> bool {
        match &self.change {
            Change::Mark { entries, .. } => entries.iter().any(|&id| ids.contains(id)),
            Change::Shift(shift) => ids.overlaps(
                EntryId {
                    writer: shift.writer,
                    number: shift.first,
                },
                shift.last,
            ),
        }
    }

    /// Whether a checkpoint that covers these entries must still carry this. Shifts are always
    /// carried, because the next correction builds on them.
    pub fn outlasts(&self, covered: &IdSet) -> bool {
        match &self.change {
            Change::Mark { entries, .. } => entries.iter().any(|&id| !covered.contains(id)),
            Change::Shift(_) => true,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Amendments {
    struck: IdSet,
    /// By writer, then oldest first.
    shifts: Vec<ClockShift>,
}

impl Amendments {
    pub fn resolve(all: &[Amendment]) -> Self {
        let mut oldest_first: Vec<_> = all.iter().collect();
        oldest_first.sort_by_cached_key(|amendment| (amendment.at, amendment.id));
        // The value is a number so that this shares `IdSet`'s compiled map.
        let mut marks: BTreeMap<EntryId, u32> = BTreeMap::new();
        let mut shifts = Vec::new();
        for amendment in oldest_first {
            match &amendment.change {
                Change::Mark { entries, struck } => entries.iter().for_each(|&id| {
                    marks.insert(id, u32::from(*struck));
                }),
                Change::Shift(shift) => shifts.push(*shift),
            }
        }
        shifts.sort_by_key(|shift| shift.writer);
        Self {
            struck: (marks
                .iter()
                .filter(|(_, struck)| **struck == 1)
                .map(|(&id, _)| id))
            .collect(),
            shifts,
        }
    }

    pub fn is_struck(&self, id: EntryId) -> bool {
        self.struck.contains(id)
    }

    pub fn shift_of(&self, id: EntryId) -> Span {
        let end = self
            .shifts
            .partition_point(|shift| shift.writer <= id.writer);
        (self.shifts[..end].iter().rev())
            .take_while(|shift| shift.writer == id.writer)
            .find(|shift| (shift.first..=shift.last).contains(&id.number))
            .map_or(Span::ZERO, |shift| shift.by)
    }
}
