//! Putting entries in order and applying them: `state = replay(journal, now)`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::amendments::{Amendment, Amendments};
use super::undone::Turns;
use super::weeks::{WeeksSeen, move_late_facts, tie_in_force};
use super::{Act, Entry, EntryId, Game, IdSet, Undone, WeekTie};
use crate::time::{Span, Timestamp};

const BOOKMARK_EVERY: usize = 32;
const BOOKMARKS_MAX: usize = 8;
/// The effective time of a fact with this [place](Game::place_in_beginning). The least of all means
/// "from the start".
fn before_all(place: u8) -> Timestamp {
    Timestamp(i64::MIN + 1 + i64::from(place))
}

/// Where a fact falls in the journal's order: the fields compare in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place {
    effective: Timestamp,
    recorded: Timestamp,
    id: EntryId,
}

/// A state, with enough about the entries behind it to tell whether another can follow them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Start<G> {
    state: G,
    pub covered: IdSet,
    last: Option<Place>,
    weeks: WeeksSeen,
    turns: Turns,
    /// What `state` takes to be undone, which later entries have a say in.
    undone: Undone,
    amendments: Vec<Amendment>,
    latest_amendment: Timestamp,
}

impl<G> Start<G> {
    pub fn is_no_later_than(&self, time: Timestamp) -> bool {
        self.last.is_none_or(|last| last.effective <= time)
    }
}

/// An entry belongs among those that the replay started after, so it must start earlier.
pub(super) struct ReachesBefore;

/// What lies behind a replay's start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Footing {
    /// Entries that can be read again.
    Whole,
    /// A gap, so that the log can begin no earlier.
    LastGood,
    /// A gap, and there is no earlier start to go back to. A fact that belongs before the start
    /// applies just after it, and striking out, shifting or undoing what it covers does nothing.
    LastResort,
}

/// What one entry did or, with no entry, what a clock did.
pub struct Line<'a, G: Game> {
    pub at: Timestamp,
    /// As it counts, which may be in an earlier week than it named.
    pub entry: Option<&'a Entry<G::Fact>>,
    /// So is a close that has been undone.
    pub struck: bool,
    pub events: &'a [G::Event],
}

#[derive(Clone, Copy, PartialEq)]
struct Step {
    place: Place,
    entry: usize,
    struck: bool,
    /// The week that it counts in, if an undone close has changed that.
    week: Option<u32>,
}

pub struct Replay<G: Game> {
    start: Start<G>,
    footing: Footing,
    /// Those that `start` does not cover, as they arrived.
    entries: Vec<Entry<G::Fact>>,
    held: IdSet,
    amendment_entries: Vec<Amendment>,
    amendments: Amendments,
    weeks: WeeksSeen,
    turns: Turns,
    undone: Undone,
    steps: Vec<Step>,
    /// How many steps are in `state`. The rest are in the future, and wait for their time.
    applied: usize,
    state: G,
    /// The state after some of the latest steps, by their count, so that an undo replays little.
    bookmarks: Vec<(usize, G)>,
}

impl<G: Game> Default for Replay<G> {
    fn default() -> Self {
        Self::after(Start::default())
    }
}

impl<G: Game> Replay<G> {
    /// The whole of a journal, from entries in any order and with any repeats.
    pub fn of(entries: Vec<Entry<G::Fact>>, now: Timestamp) -> Self {
        let mut replay = Self::default();
        // Nothing can reach before an empty start.
        let _ = replay.add(entries);
        replay.run(now, usize::MAX, &mut |_| {});
        replay
    }

    pub(super) fn after(start: Start<G>) -> Self {
        Self {
            footing: Footing::Whole,
            entries: Vec::new(),
            held: start.covered.clone(),
            amendment_entries: start.amendments.clone(),
            amendments: Amendments::resolve(&start.amendments),
            weeks: start.weeks.clone(),
            turns: start.turns.clone(),
            undone: start.undone.clone(),
            steps: Vec::new(),
            applied: 0,
            state: start.state.clone(),
            bookmarks: Vec::new(),
            start,
        }
    }

    pub(super) fn on(self, footing: Footing) -> Self {
        Self { footing, ..self }
    }

    /// The state at which the log begins.
    pub fn first_state(&self) -> &G {
        &self.start.state
    }

    /// The state with its clocks run on to `now`, on a copy.
    pub fn state_at(&self, now: Timestamp) -> G {
        let mut state = self.state.clone();
        state.advance(now);
        state
    }

    pub fn name(&self) -> &str {
        self.state.name()
    }

    pub(super) fn replaced_by(&self, fact: &G::Fact) -> Vec<EntryId> {
        self.state.replaced_by(fact)
    }

    pub fn held(&self) -> &IdSet {
        &self.held
    }

    /// Whether the log begins at the journal's first entry, or as near it as damage allows.
    pub fn is_whole(&self) -> bool {
        self.start.last.is_none() || self.footing != Footing::Whole
    }

    /// Whether the log has everything that happened after `since`.
    pub fn reaches_back_to(&self, since: Timestamp) -> bool {
        self.is_whole() || self.start.is_no_later_than(since)
    }

    /// The facts whose time has not come, soonest first.
    pub fn waiting(&self) -> impl Iterator<Item = (Timestamp, &Entry<G::Fact>)> {
        (self.steps[self.applied..].iter())
            .filter(|step| !step.struck)
            .map(|step| (step.place.effective, &self.entries[step.entry]))
    }

    /// What clock corrections have added to an entry's recorded time.
    pub fn shift_of(&self, id: EntryId) -> Span {
        self.amendments.shift_of(id)
    }

    /// Whether a week from `first` on was reopened by striking out its close.
    pub fn has_struck_close_from(&self, first: u32) -> bool {
        self.turns.has_struck_close_from(first)
    }

    /// Whether a last good copy rests on that week's close, so that undoing it would do nothing.
    pub fn rests_on_close_of(&self, week: u32) -> bool {
        self.footing != Footing::Whole && week < self.start.turns.reach
    }

    /// The weeks from `first` on with a close, struck out or not, that nobody has undone. The
    /// latest comes first.
    pub fn weeks_closed_from(&self, first: u32) -> Vec<u32> {
        self.turns.closed_from(first)
    }

    /// Makes a copy of an entry name the week in which it counts.
    pub fn move_to_its_week(&self, entry: &mut Entry<G::Fact>) {
        if let Some(week) = self.week_moved_to(entry)
            && let Act::Fact(fact) = &mut entry.act
        {
            G::move_to_week(fact, week);
        }
    }

    /// What a new entry with this fact says of undone closes.
    pub(super) fn undone_for(&self, fact: &G::Fact) -> Undone {
        G::week_tie(fact).map_or_else(Undone::default, |_| self.turns.seen())
    }

    /// Tells, oldest first, what each entry and clock did from the replay's start up to `now`.
    pub fn log(&self, now: Timestamp, tell: &mut dyn FnMut(Line<G>)) {
        self.log_of_latest(usize::MAX, now, tell);
    }

    /// The end of [`Replay::log`], with at least this many entries if there are so many.
    pub fn log_of_latest(&self, entries: usize, now: Timestamp, tell: &mut dyn FnMut(Line<G>)) {
        let due = self.due_by(now);
        let (first, mut state) = self.bookmark_by(due.saturating_sub(entries));
        for step in &self.steps[first..due] {
            Self::take(&mut state, *step, &self.entries, tell);
        }
        Self::run_clocks(&mut state, now, tell);
    }

    /// An entry's fact, and the state at `now` if it were struck out or, being so, put back.
    pub(super) fn amended(&self, id: EntryId, now: Timestamp) -> Option<(&G::Fact, G)> {
        let steps = &self.steps[..self.due_by(now)];
        let place = (steps.iter()).rposition(|step| self.entries[step.entry].id == id)?;
        let (first, mut state) = self.bookmark_by(place);
        for (index, &step) in steps.iter().enumerate().skip(first) {
            let struck = step.struck != (index == place);
            Self::take(
                &mut state,
                Step { struck, ..step },
                &self.entries,
                &mut |_| {},
            );
        }
        state.advance(now);
        Some((self.entries[steps[place].entry].fact()?, state))
    }

    pub(super) fn entries(&self) -> &[Entry<G::Fact>] {
        &self.entries
    }

    /// Frees the entries before a rebuild, keeping only the state to show meanwhile.
    pub(super) fn forget_entries(&mut self) {
        (self.entries, self.steps, self.applied) = (Vec::new(), Vec::new(), 0);
        self.bookmarks.clear();
    }

    pub(super) fn latest_amendment(&self) -> Timestamp {
        let times = self.amendment_entries.iter().map(|amendment| amendment.at);
        times.fold(self.start.latest_amendment, Timestamp::max)
    }

    /// Steps applied, and steps in all.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.applied, self.steps.len())
    }

    /// The time of the step that has `later` applied steps after it.
    pub(super) fn time_of_step_before(&self, later: usize) -> Option<Timestamp> {
        let index = self.applied.checked_sub(later)?.checked_sub(1)?;
        Some(self.steps[index].place.effective)
    }

    /// Takes in entries, skipping those already held, and tells whether they disturbed the past.
    /// After an error the replay must be dropped.
    pub(super) fn add(&mut self, new: Vec<Entry<G::Fact>>) -> Result<bool, ReachesBefore> {
        // Inserting one by one suits a tap, but would be quadratic for an import.
        let mut reorder = new.len() > 64;
        let first_new = self.entries.len();
        let held = &mut self.held;
        if self.entries.is_empty() {
            self.entries = new;
            self.entries.retain(|entry| held.insert(entry.id));
        } else {
            self.entries
                .extend(new.into_iter().filter(|entry| held.insert(entry.id)));
        }
        for index in first_new..self.entries.len() {
            match Amendment::of(&self.entries[index]) {
                Some(amendment) => {
                    if amendment.touches(&self.start.covered) {
                        self.reach_before_start()?;
                    }
                    self.amendment_entries.push(amendment);
                    reorder = true;
                }
                None => reorder = reorder || !self.insert_in_order(index),
            }
        }
        if reorder {
            self.reorder()?;
        }
        Ok(reorder)
    }

    /// Applies at most `limit` of the steps due by `now`, and tells whether that was all of them.
    pub(super) fn run(
        &mut self,
        now: Timestamp,
        limit: usize,
        tell: &mut dyn FnMut(Line<G>),
    ) -> bool {
        let due = self.due_by(now);
        self.rewind_to(due);
        let end = due.min(self.applied.saturating_add(limit));
        for taken in self.applied + 1..=end {
            Self::take(&mut self.state, self.steps[taken - 1], &self.entries, tell);
            if taken % BOOKMARK_EVERY == 0 && due - taken < BOOKMARK_EVERY * BOOKMARKS_MAX {
                if self.bookmarks.len() == BOOKMARKS_MAX {
                    self.bookmarks.remove(0);
                }
                self.bookmarks.push((taken, self.state.clone()));
            }
        }
        self.applied = end;
        end == due
    }

    /// A start that covers every fact up to `cut`, and every amendment.
    pub(super) fn start_at(&self, cut: Timestamp) -> Start<G> {
        let steps = &self.steps[..self.due_by(cut)];
        let mut start = self.start.clone();
        if steps.len() == self.applied {
            start.state = self.state.clone();
        }
        for step in steps {
            if steps.len() != self.applied {
                Self::take(&mut start.state, *step, &self.entries, &mut |_| {});
            }
            start.covered.insert(self.entries[step.entry].id);
            start.last = Some(step.place);
            if let Some(tie) = self.tie_of(step.entry) {
                start.weeks.note(tie);
            }
        }
        start.turns = self.turns_with(steps.iter().map(|step| step.entry));
        start.undone = self.undone.clone();
        for entry in self.entries.iter().filter(|entry| entry.fact().is_none()) {
            start.covered.insert(entry.id);
        }
        start.latest_amendment = self.latest_amendment();
        start.amendments = self.amendment_entries.clone();
        start
            .amendments
            .retain(|amendment| amendment.outlasts(&start.covered));
        start
    }

    fn take(state: &mut G, step: Step, entries: &[Entry<G::Fact>], tell: &mut dyn FnMut(Line<G>)) {
        let (at, mut entry) = (step.place.effective, Cow::Borrowed(&entries[step.entry]));
        if let Some(week) = step.week
            && let Act::Fact(fact) = &mut entry.to_mut().act
        {
            G::move_to_week(fact, week);
        }
        let mut events = Vec::new();
        // Also before a struck entry, so that the log stays in order of time.
        Self::run_clocks(state, at, tell);
        let at = if at <= before_all(u8::MAX) {
            entry.at
        } else {
            at
        };
        if let Some(fact) = entry.fact().filter(|_| !step.struck) {
            events = state.apply(fact, entry.stamp(at));
        }
        tell(Line {
            at,
            entry: Some(&entry),
            struck: step.struck,
            events: &events,
        });
    }

    fn run_clocks(state: &mut G, to: Timestamp, tell: &mut dyn FnMut(Line<G>)) {
        for (at, event) in state.advance(to) {
            tell(Line {
                at,
                entry: None,
                struck: false,
                events: &[event],
            });
        }
    }

    fn reach_before_start(&self) -> Result<(), ReachesBefore> {
        match self.footing {
            Footing::Whole | Footing::LastGood => Err(ReachesBefore),
            Footing::LastResort => Ok(()),
        }
    }

    fn due_by(&self, now: Timestamp) -> usize {
        self.steps
            .partition_point(|step| step.place.effective <= now)
    }

    /// The latest known state that has no more than this many steps in it, and how many it has.
    fn bookmark_by(&self, steps: usize) -> (usize, G) {
        let found = self.bookmarks.iter().rfind(|(taken, _)| *taken <= steps);
        found.map_or_else(|| (0, self.start.state.clone()), Clone::clone)
    }

    /// Leaves no more than this many steps applied.
    fn rewind_to(&mut self, steps: usize) {
        if steps < self.applied {
            (self.applied, self.state) = self.bookmark_by(steps);
            self.bookmarks.retain(|(taken, _)| *taken <= steps);
        }
    }

    fn step_of(&self, index: usize) -> Step {
        let entry = &self.entries[index];
        let recorded = entry.at + self.amendments.shift_of(entry.id);
        let closed = entry.fact().and_then(G::week_tie).and_then(WeekTie::closes);
        let mut effective = recorded - entry.ago.max(Span::ZERO);
        if let Some(place) = entry.fact().and_then(G::place_in_beginning) {
            effective = before_all(place);
        }
        if let (Footing::LastResort, Some(last)) = (self.footing, self.start.last) {
            effective = effective.max(last.effective);
        }
        Step {
            place: Place {
                effective,
                recorded,
                id: entry.id,
            },
            entry: index,
            struck: self.is_struck(entry)
                || closed.is_some_and(|week| self.undone.is_news_to(&entry.undone, week)),
            week: self.week_moved_to(entry),
        }
    }

    fn week_moved_to(&self, entry: &Entry<G::Fact>) -> Option<u32> {
        let tie = G::week_tie(entry.fact()?).filter(|tie| !tie.is_a_turn())?;
        Some(self.undone.week_for(&entry.undone, tie.week())).filter(|&week| week != tie.week())
    }

    fn is_struck(&self, entry: &Entry<G::Fact>) -> bool {
        self.amendments.is_struck(entry.id) && !entry.fact().is_some_and(G::is_final)
    }

    fn tie_of(&self, index: usize) -> Option<WeekTie> {
        let entry = &self.entries[index];
        let tie = entry
            .fact()
            .and_then(G::week_tie)
            .filter(|_| !self.is_struck(entry))?;
        tie_in_force(tie, &self.undone, &entry.undone)
    }

    /// The start's, and those of these entries.
    fn turns_with(&self, indices: impl Iterator<Item = usize>) -> Turns {
        let mut turns = self.start.turns.clone();
        for entry in indices.map(|index| &self.entries[index]) {
            if let Some(tie) = entry.fact().and_then(G::week_tie) {
                turns.note(tie, &entry.undone, self.is_struck(entry));
            }
        }
        turns
    }

    /// The usual case: a fact that follows everything applied so far.
    fn insert_in_order(&mut self, index: usize) -> bool {
        let tie = self.entries[index].fact().and_then(G::week_tie);
        if tie.is_some_and(WeekTie::is_a_turn) {
            return false;
        }
        let step = self.step_of(index);
        let position = self.steps.partition_point(|other| other.place < step.place);
        if position < self.applied || Some(step.place) < self.start.last {
            return false;
        }
        if let Some(tie) = self.tie_of(index) {
            if position < self.steps.len() || self.weeks.would_be_overtaken_by(tie) {
                return false;
            }
            self.weeks.note(tie);
        }
        self.steps.insert(position, step);
        true
    }

    fn reorder(&mut self) -> Result<(), ReachesBefore> {
        self.amendments = Amendments::resolve(&self.amendment_entries);
        self.turns = self.turns_with(0..self.entries.len());
        self.undone = self.turns.undone();
        let changed = self.undone.first_difference(&self.start.undone);
        if changed.is_some_and(|week| week < self.start.turns.reach) {
            self.reach_before_start()?;
            self.undone = self.start.undone.clone();
        }
        let facts = (0..self.entries.len()).filter(|&index| self.entries[index].fact().is_some());
        let mut steps: Vec<_> = facts.map(|index| self.step_of(index)).collect();
        steps.sort_by_key(|step| step.place);
        if steps
            .first()
            .is_some_and(|first| Some(first.place) < self.start.last)
        {
            self.reach_before_start()?;
        }
        let mut weeks = self.start.weeks.clone();
        let mut tied = Vec::new();
        for step in &mut steps {
            if let Some(tie) = self.tie_of(step.entry) {
                if self.start.weeks.would_be_overtaken_by(tie) {
                    self.reach_before_start()?;
                }
                weeks.note(tie);
                tied.push((tie, &mut step.place));
            }
        }
        self.weeks = weeks;
        move_late_facts(tied);
        // Late facts share a place with the one that they precede: week by week, each close last.
        let turn = |step: &Step| match step.place.id == self.entries[step.entry].id {
            true => (true, None),
            false => {
                let tie = self.tie_of(step.entry);
                (false, tie.map(|tie| (tie.week(), tie.closes().is_some())))
            }
        };
        steps.sort_by_cached_key(|step| (step.place, turn(step)));
        let pairs = self.steps.iter().zip(&steps);
        self.rewind_to(pairs.take_while(|(old, new)| old == new).count());
        self.steps = steps;
        Ok(())
    }
}
