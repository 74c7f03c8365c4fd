//! A journal with and without some entries that have arrived.

use super::changes::changes_between;
use crate::aon::campaign::{Campaign, Fact, Family};
use crate::aon::merging::Change;
use crate::exchange::sync::agreements::CLOCKS_AGREE_WITHIN;
use crate::journal::{Act, Book, Entry, EntryId, Game, IdSet, Mending, Replay, ids_of};
use crate::phrases::counted;
use crate::time::{Span, Timestamp};

pub struct Preview {
    pub entries: usize,
    /// This phone has nothing of the campaign yet.
    pub is_first: bool,
    /// It is the beginning of a later season than the one that this phone plays.
    pub begins_a_season: bool,
    pub mending: Mending,
    pub future: Option<FutureChanges>,
    before: Campaign,
    after: Campaign,
    /// With every entry applied, so that it knows every name.
    last: Campaign,
    /// Oldest first. A first import disturbs nothing, and its entries are not kept twice.
    arriving: Vec<Entry<Fact>>,
    /// The entries on this phone that those strike out or put back, in order of id.
    amended: Vec<Entry<Fact>>,
    made: Timestamp,
    offset: Span,
}

/// The arriving entries whose time has not come.
pub struct FutureChanges {
    pub entries: usize,
    /// How far off the last one is.
    pub ahead: Span,
    pub changes: Vec<Change>,
}

impl Preview {
    /// `entries` must all be new to the book, or lost from it.
    pub(super) fn of(book: &Book<Campaign>, entries: Vec<Entry<Fact>>, mending: Mending) -> Self {
        let (now, count, is_first) = (book.now(), entries.len(), book.held().is_empty());
        let mut arriving = if is_first {
            Vec::new()
        } else {
            entries.clone()
        };
        arriving.sort_by_cached_key(|entry| (entry.at, entry.id));
        let mut entered = ids_of(&entries);
        entered.insert_all(book.held());
        let replay = book.replay_since(now, entries);
        // Those a moment ahead count as good as at once, so the preview must have them in it.
        let (soon, later): (Vec<_>, Vec<_>) =
            (replay.waiting()).partition(|(at, _)| *at - now <= CLOCKS_AGREE_WITHIN);
        let after = with_entries(replay.state_at(now), &soon);
        let last = with_entries(after.clone(), &later);
        let (known, new): (Vec<_>, Vec<_>) =
            (later.iter().copied()).partition(|(_, entry)| book.held().contains(entry.id));
        let future = new.last().map(|&(at, _)| {
            let mut without = with_entries(after.clone(), &known);
            without.advance(last.field.now());
            FutureChanges {
                entries: new.len(),
                ahead: at - now,
                changes: changes_between(&without, &last),
            }
        });
        let named: IdSet = arriving.iter().flat_map(named_by).copied().collect();
        let amended = match named.is_empty() {
            true => Vec::new(),
            false => book.parcel(&named).entries,
        };
        let played = book.season_it_follows();
        Self {
            entries: count,
            is_first,
            mending,
            future,
            begins_a_season: played.is_some(),
            before: played.map_or_else(|| book.state(), |it| as_counted(&it, &after, entered)),
            after,
            last,
            arriving,
            amended,
            made: soon.last().map_or(now, |&(at, _)| at),
            offset: book.clock_offset(),
        }
    }

    /// Entries around a gap do not tell what its last good copy would give.
    pub fn knows_changes(&self) -> bool {
        self.entries > 0 && !self.mending.has_copy
    }

    pub(crate) fn keys_differ(&self) -> bool {
        let (old, new) = (&self.before.keys, &self.after.keys);
        (&old.working, &old.logins, old.era()) != (&new.working, &new.logins, new.era())
    }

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
        let mut changes = changes_between(&before, &after);
        if !self.amended.is_empty() {
            let count = counted(self.amended.len(), "record", "records");
            let words = format!("Strikes out or puts back {count} on this phone.");
            changes.push(Change::plain("Log", words));
        }
        changes
    }

    /// Each arriving entry as the log would tell it, oldest first. None for a first import.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = (Timestamp, String)> {
        (self.arriving.iter()).map(|entry| (entry.at - entry.ago, self.line(entry)))
    }

    fn line(&self, entry: &Entry<Fact>) -> String {
        let amending = |verb: &str, ids: &[EntryId]| {
            let place = |id| self.amended.binary_search_by_key(id, |it| it.id).ok();
            let known = ids.iter().filter_map(|id| self.amended[place(id)?].fact());
            let mut all: Vec<_> = known.map(|fact| fact.words(&self.before)).collect();
            match ids.len() - all.len() {
                0 => {}
                others => all.push(counted(others, "record new here", "records new here")),
            }
            format!("{verb}: {}", all.join("; "))
        };
        match &entry.act {
            Act::Fact(fact) => fact.words(&self.last),
            Act::Strike(ids) => amending("Struck out", ids),
            Act::PutBack(ids) => amending("Put back", ids),
            Act::Shift(shift) => format!("Some records' times corrected by {}", shift.by),
        }
    }
}

fn with_entries(mut state: Campaign, entries: &[(Timestamp, &Entry<Fact>)]) -> Campaign {
    for &(at, entry) in entries {
        state.advance(at);
        if let Some(fact) = entry.fact() {
            state.apply(fact, entry.stamp(at));
        }
    }
    state
}

fn named_by(entry: &Entry<Fact>) -> &[EntryId] {
    match &entry.act {
        Act::Strike(ids) | Act::PutBack(ids) => ids,
        Act::Fact(_) | Act::Shift(_) => &[],
    }
}

/// The season that a phone is leaving, without the late entries that no colleague has `entered`.
/// Those are offered next, and would otherwise look lost.
fn as_counted(played: &Book<Campaign>, next: &Campaign, mut entered: IdSet) -> Campaign {
    entered.insert_all(&next.season.accounted_for());
    let late = played.held().without(&entered);
    if late.is_empty() || played.loss().is_some() || next.season.earlier.is_empty() {
        return played.state();
    }
    let counted = played.parcel(&played.held().without(&late)).entries;
    Replay::of(counted, played.now()).state_at(played.now())
}
