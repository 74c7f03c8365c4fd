//! Entries on their way into a journal: what they would change, and taking them in.

use super::changes::{Change, changes_between};
use super::findings::LOOK_BACK;
use super::lost::note_lost_effects;
use crate::aon::campaign::{Campaign, Fact};
use crate::exchange::sync::clocks::{CLOCKS_AGREE_WITHIN, timed_by};
use crate::journal::{Book, Entry, Game, IdSet, Import, PhoneId};
use crate::time::{Span, Timestamp};

/// The entries that a journal lacks, and any correction of their sender's clock.
#[derive(Default)]
pub struct Merge {
    entries: Vec<Entry<Fact>>,
    mistimed: IdSet,
    correction: Span,
}

/// A journal with and without a merge.
pub struct Preview {
    pub entries: usize,
    /// This phone has nothing of the campaign yet.
    pub is_first: bool,
    /// How many entries would be in the future, and how far off the last.
    pub early: Option<(usize, Span)>,
    before: Campaign,
    after: Campaign,
    made: Timestamp,
    offset: Span,
}

impl Merge {
    pub fn of(book: &Book<Campaign>, mut entries: Vec<Entry<Fact>>) -> Self {
        let mut held = book.held().clone();
        entries.retain(|entry| held.insert(entry.id));
        Self {
            entries,
            ..Self::default()
        }
    }

    pub fn correcting(self, book: &Book<Campaign>, sender: PhoneId, by: Span) -> Self {
        Self {
            mistimed: timed_by(sender, book, &self.entries),
            correction: by,
            ..self
        }
    }

    pub fn preview(mut self, book: &Book<Campaign>) -> Preview {
        let (now, entries) = (book.now(), self.entries.len());
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| self.mistimed.contains(entry.id))
        {
            entry.at = entry.at + self.correction;
        }
        let replay = book.replay_since(now, self.entries);
        let new = || {
            replay
                .waiting()
                .filter(|(_, entry)| !book.held().contains(entry.id))
        };
        let early = new().last().map(|(at, _)| (new().count(), at - now));
        // Those a moment ahead count as good as at once, so the preview must have them in it.
        let (mut after, mut made) = (replay.state_at(now), now);
        for (at, entry) in replay
            .waiting()
            .take_while(|(at, _)| *at - now <= CLOCKS_AGREE_WITHIN)
        {
            after.advance(at);
            entry.fact().map(|fact| after.apply(fact, entry.id, at));
            made = at;
        }
        Preview {
            entries,
            is_first: book.held().is_empty(),
            early: early.filter(|(_, ahead)| *ahead > CLOCKS_AGREE_WITHIN),
            before: book.state(),
            after,
            made,
            offset: book.clock_offset(),
        }
    }

    /// `None` if nothing is new.
    pub fn apply(self, book: &mut Book<Campaign>) -> Option<Import> {
        let is_first = book.held().is_empty();
        let happened = |entry: &Entry<Fact>| entry.at - entry.ago + self.correction.min(Span::ZERO);
        let first = self
            .entries
            .iter()
            .map(happened)
            .min()?
            .max(book.now() - LOOK_BACK);
        let incoming: IdSet = self.entries.iter().map(|entry| entry.id).collect();
        let import = book.import(self.entries)?;
        if !self.mistimed.is_empty() {
            book.shift_entries(&self.mistimed, self.correction);
        }
        // A long rebuild would leave the journal half read while a guided exchange goes on.
        while book.progress().is_some() {
            book.work();
        }
        if !is_first {
            note_lost_effects(book, &incoming, first);
        }
        Some(import)
    }
}

impl Preview {
    pub fn has_clocks(&self) -> bool {
        self.before.clock_is_running() || self.after.clock_is_running()
    }

    /// What merging would change when this phone's own clock reads `phone`.
    pub fn changes(&self, phone: Timestamp) -> Vec<Change> {
        let now = self.made.max(phone + self.offset);
        let [before, after] = [&self.before, &self.after].map(|state| {
            let mut state = state.clone();
            state.advance(now);
            state
        });
        changes_between(&before, &after)
    }
}
