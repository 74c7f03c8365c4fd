//! Sets of entry ids, held as runs: a phone usually has all of a writer's entries up to some number.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::EntryId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IdSet {
    /// Each run's first id and last number. Runs never touch or overlap.
    runs: BTreeMap<EntryId, u32>,
}

impl IdSet {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn len(&self) -> usize {
        self.runs().fold(0, |sum: usize, (first, last)| {
            sum.saturating_add((last - first.number) as usize)
                .saturating_add(1)
        })
    }

    /// Each run's first id and last number, in order.
    pub fn runs(&self) -> impl Iterator<Item = (EntryId, u32)> {
        self.runs.iter().map(|(&first, &last)| (first, last))
    }

    pub fn contains(&self, id: EntryId) -> bool {
        self.overlaps(id, id.number)
    }

    /// Whether any id from `first` up to the number `last` is here.
    pub fn overlaps(&self, first: EntryId, last: u32) -> bool {
        self.run_from(numbered(first, last))
            .is_some_and(|(_, end)| end >= first.number)
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.runs()
            .all(|(first, last)| other.run_from(first).is_some_and(|(_, end)| end >= last))
    }

    /// Returns whether the id is new.
    pub fn insert(&mut self, id: EntryId) -> bool {
        let new = !self.contains(id);
        if new {
            self.insert_run(id, id.number);
        }
        new
    }

    pub fn insert_run(&mut self, mut first: EntryId, mut last: u32) {
        if last < first.number {
            return;
        }
        while let Some((start, end)) = self.run_from(numbered(first, last.saturating_add(1)))
            && end.saturating_add(1) >= first.number
        {
            (first, last) = (first.min(start), last.max(end));
            if start == first {
                break;
            }
            self.runs.remove(&start);
        }
        self.runs.insert(first, last);
    }

    pub fn insert_all(&mut self, other: &Self) {
        other
            .runs()
            .for_each(|(first, last)| self.insert_run(first, last));
    }

    /// The ids here that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = Self::default();
        'runs: for (first, mut last) in self.runs() {
            while let Some((start, end)) = other.run_from(numbered(first, last))
                && end >= first.number
            {
                if end < last {
                    rest.insert_run(numbered(first, end + 1), last);
                }
                if start <= first {
                    continue 'runs;
                }
                last = start.number - 1;
            }
            rest.insert_run(first, last);
        }
        rest
    }

    /// The same writer's last run that starts at or before `id`.
    fn run_from(&self, id: EntryId) -> Option<(EntryId, u32)> {
        let (&first, &last) = self.runs.range(..=id).next_back()?;
        (first.writer == id.writer).then_some((first, last))
    }
}

fn numbered(id: EntryId, number: u32) -> EntryId {
    EntryId { number, ..id }
}

impl FromIterator<EntryId> for IdSet {
    fn from_iter<I: IntoIterator<Item = EntryId>>(ids: I) -> Self {
        let mut set = Self::default();
        ids.into_iter().for_each(|id| set.insert_run(id, id.number));
        set
    }
}

impl Serialize for IdSet {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.runs())
    }
}

impl<'de> Deserialize<'de> for IdSet {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut set = Self::default();
        for (first, last) in Vec::<(EntryId, u32)>::deserialize(input)? {
            set.insert_run(first, last);
        }
        Ok(set)
    }
}
