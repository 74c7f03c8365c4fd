//! Telling another phone which entries this one holds, in a frame or three.
//!
//! Every page load is a writer, so the plain list grows all season. But two referees' lists differ
//! in only a few runs, and a [`Sketch`] of fixed size lets the other phone work out which.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::hash::{digest, mix};
use crate::journal::{EntryId, IdSet, PhoneId, WriterId};

const LANES: usize = 4;
const CELLS_A_LANE: usize = 16;
const CELLS: usize = LANES * CELLS_A_LANE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holdings {
    Whole(IdSet),
    Sketch(Sketch),
    /// All that the other phone last showed and all that is enclosed, except these.
    Lacks(IdSet),
}

impl Holdings {
    /// For a phone whose own holdings are not known yet.
    pub fn opening(held: &IdSet) -> Self {
        if held.runs().count() <= CELLS {
            return Self::Whole(held.clone());
        }
        let mut sketch = Sketch(vec![Cell::default(); CELLS]);
        held.runs().for_each(|run| sketch.toggle(Cell::of(run)));
        Self::Sketch(sketch)
    }

    pub fn answering(held: &IdSet, theirs: &IdSet) -> Self {
        let lacks = theirs.without(held);
        if lacks.runs().count() < held.runs().count() {
            Self::Lacks(lacks)
        } else {
            Self::Whole(held.clone())
        }
    }

    /// What the sender seems to hold, worked out from a `similar` set. Check it by [`fingerprint`].
    pub fn reveal(&self, similar: &IdSet) -> Option<IdSet> {
        match self {
            Self::Whole(held) => Some(held.clone()),
            Self::Sketch(sketch) => sketch.clone().reveal(similar),
            Self::Lacks(lacks) => Some(similar.without(lacks)),
        }
    }
}

/// How many of each phone's entries are in a set: short enough to go with a few entries in a chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(BTreeMap<PhoneId, u32>);

impl Tally {
    pub fn of(ids: &IdSet) -> Self {
        let mut counts = BTreeMap::new();
        for (first, last) in ids.runs() {
            let count: &mut u32 = counts.entry(first.writer.phone()).or_default();
            *count = count.saturating_add(last - first.number).saturating_add(1);
        }
        Self(counts)
    }

    /// At least how many of these entries the other set lacks.
    pub fn beyond(&self, other: &Self) -> usize {
        let more = |(phone, count): (_, &u32)| {
            count.saturating_sub(other.0.get(phone).copied().unwrap_or(0)) as usize
        };
        self.0.iter().map(more).fold(0, usize::saturating_add)
    }
}

/// Equal on two phones when they hold the same entries.
pub fn fingerprint(held: &IdSet) -> u64 {
    let numbers =
        |(first, last): (EntryId, u32)| [first.writer.0, first.number.into(), last.into()];
    digest(held.runs().flat_map(numbers))
}

/// An invertible Bloom lookup table of runs: each is XORed into one cell of every lane.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch(Vec<Cell>);

/// A writer, a first and a last number, and a check that tells one run from several mixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Cell(WriterId, u32, u32, u32);

impl Cell {
    fn of((first, last): (EntryId, u32)) -> Self {
        let check = digest([first.writer.0, first.number.into(), last.into()]);
        Self(first.writer, first.number, last, check as u32)
    }

    fn run(self) -> (EntryId, u32) {
        (
            EntryId {
                writer: self.0,
                number: self.1,
            },
            self.2,
        )
    }
}

impl Sketch {
    fn toggle(&mut self, run: Cell) {
        let mut choice = u64::from(run.3);
        for lane in self.0.chunks_exact_mut(CELLS_A_LANE) {
            choice = mix(choice);
            let cell = &mut lane[(choice % CELLS_A_LANE as u64) as usize];
            let writer = WriterId(cell.0.0 ^ run.0.0);
            *cell = Cell(writer, cell.1 ^ run.1, cell.2 ^ run.2, cell.3 ^ run.3);
        }
    }

    /// Shared runs cancel out, and the others are peeled off wherever one is alone in a cell.
    fn reveal(mut self, mine: &IdSet) -> Option<IdSet> {
        if self.0.len() != CELLS {
            return None;
        }
        mine.runs().for_each(|run| self.toggle(Cell::of(run)));
        let (mut only_mine, mut only_theirs) = (IdSet::default(), IdSet::default());
        for _ in 0..CELLS {
            let Some(&alone) = self.0.iter().find(|cell| Cell::of(cell.run()) == **cell) else {
                break;
            };
            self.toggle(alone);
            let (first, last) = alone.run();
            if mine.runs().any(|run| run == (first, last)) {
                only_mine.insert_run(first, last);
            } else {
                only_theirs.insert_run(first, last);
            }
        }
        only_theirs.insert_all(&mine.without(&only_mine));
        self.0
            .iter()
            .all(|cell| *cell == Cell::default())
            .then_some(only_theirs)
    }
}
