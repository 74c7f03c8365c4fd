//! One open journal: what is stored, the state that it adds up to, and the game's time.

mod backup;
mod clock;
mod disputes;
mod incoming;
mod loss;
mod seasons;
mod sharing;
mod upkeep;

use std::rc::Rc;

pub use backup::Backup;
pub use disputes::Dispute;
pub use incoming::{Incoming, Mending};
pub use loss::Loss;
pub use sharing::Import;

use super::chunk::{self, CHUNKS, Damage, Seal, TAIL};
use super::clock::Clock;
use super::loading::{Loaded, Loading, Progress, Seen};
use super::stored_ids::StoredIds;
use super::{
    Act, Entry, EntryId, Folder, Game, IdSet, JournalId, Line, PhoneStorage, Replay, WriterId,
};
use crate::time::{Span, Timestamp};

/// The entries that one action wrote, and what they did.
pub struct Recorded<G: Game> {
    pub ids: Vec<EntryId>,
    pub events: Vec<G::Event>,
}

/// Everything acts at the time of the last [`Book::tick`].
pub struct Book<G: Game> {
    id: JournalId,
    folder: Folder,
    club_folder: Folder,
    writer: WriterId,
    entries_written: u32,
    batches_written: u32,
    clock: Clock,
    now: Timestamp,
    loaded: Loaded<G>,
    /// What this phone is known to have stored, once it has begun to keep count.
    stored: Option<StoredIds>,
    /// The names of the differing copies that wait for the user's choice.
    disputed: Vec<String>,
    has_had_upkeep: bool,
    /// While this goes on, `loaded` is out of date.
    rebuild: Option<Loading<G>>,
    patience: usize,
}

impl<G: Game> Book<G> {
    /// Opens a journal, empty if there is none. `writer` must never have been used before.
    pub fn open(
        storage: &Rc<PhoneStorage>,
        id: JournalId,
        writer: WriterId,
        phone: Timestamp,
    ) -> Self {
        Self::open_in_slices(storage, id, writer, phone, usize::MAX)
    }

    /// Like `open`, but any rebuild longer than `patience` slices is left to [`Book::work`].
    pub fn open_in_slices(
        storage: &Rc<PhoneStorage>,
        id: JournalId,
        writer: WriterId,
        phone: Timestamp,
        patience: usize,
    ) -> Self {
        let mut book = Self {
            id,
            folder: storage.journal(G::KIND, id),
            club_folder: storage.journal(G::KIND, id.club()),
            writer,
            entries_written: 0,
            batches_written: 0,
            clock: Clock::default(),
            now: Timestamp(i64::MIN),
            loaded: Loaded::default(),
            stored: None,
            disputed: Vec::new(),
            has_had_upkeep: false,
            rebuild: None,
            patience,
        };
        book.read_clock();
        book.tick(phone);
        book.reload();
        book
    }

    pub fn id(&self) -> JournalId {
        self.id
    }

    pub fn writer(&self) -> WriterId {
        self.writer
    }

    /// Where this journal is stored, and where notes about it go.
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Where notes go that outlast a season: the clock, the link, drafts and what waits.
    pub fn club_folder(&self) -> &Folder {
        &self.club_folder
    }

    /// The state now.
    pub fn state(&self) -> G {
        self.loaded.replay.state_at(self.now)
    }

    /// Every entry that counts here. Damage can leave fewer [readable](Book::readable).
    pub fn held(&self) -> &IdSet {
        self.loaded.replay.held()
    }

    /// Those whose time has come.
    pub fn entries_in_effect(&self) -> usize {
        self.held().len() - self.replay().waiting().count()
    }

    /// The replay behind [`Book::state`], whose log may begin at a checkpoint.
    pub fn replay(&self) -> &Replay<G> {
        &self.loaded.replay
    }

    pub fn damage(&self) -> &[Damage] {
        &self.loaded.damage
    }

    /// How far a long rebuild has got, if there is one.
    pub fn progress(&self) -> Option<Progress> {
        self.rebuild.as_ref().map(Loading::progress)
    }

    /// Goes on with a rebuild for a few slices.
    pub fn work(&mut self) {
        self.work_for(self.patience);
    }

    /// For work that cannot go on with the journal half read.
    pub fn finish_rebuild(&mut self) {
        self.work_for(usize::MAX);
    }

    /// Writes facts as one action, then applies them.
    pub fn record(&mut self, facts: Vec<G::Fact>) -> Recorded<G> {
        self.record_dated(facts.into_iter().map(|fact| (Span::ZERO, fact)).collect())
    }

    /// Like `record`, with how long ago each fact happened.
    pub fn record_dated(&mut self, facts: Vec<(Span, G::Fact)>) -> Recorded<G> {
        self.mark_time();
        self.finish_rebuild();
        let (now, entries) = (self.now, self.next_entries(facts));
        self.entries_written += entries.len() as u32;
        let ids: Vec<_> = entries.iter().map(|entry| entry.id).collect();
        let mut events = Vec::new();
        let mut listen = |line: Line<G>| {
            if line
                .entry
                .is_some_and(|entry| ids.binary_search(&entry.id).is_ok())
            {
                events.extend_from_slice(line.events);
            }
        };
        if !self.append(entries, &mut listen) {
            self.finish_rebuild();
            self.loaded.replay.log(now, &mut listen);
        }
        self.keep_name();
        Recorded { ids, events }
    }

    pub fn strike(&mut self, ids: Vec<EntryId>) {
        self.amend(vec![Act::Strike(ids)]);
    }

    pub fn put_back(&mut self, ids: Vec<EntryId>) {
        self.amend(vec![Act::PutBack(ids)]);
    }

    /// What recording these facts now would leave and do. Nothing is written.
    pub fn preview(&self, facts: &[G::Fact]) -> (G, Vec<G::Event>) {
        let mut state = self.state();
        let mut events = Vec::new();
        let dated = facts.iter().map(|fact| (Span::ZERO, fact.clone()));
        for (entry, fact) in self.next_entries(dated.collect()).iter().zip(facts) {
            state.advance(self.now);
            events.extend(state.apply(fact, entry.stamp(self.now)));
        }
        state.advance(self.now);
        (state, events)
    }

    /// A replay whose log reaches back at least to `since`, as if `extra` were stored too.
    pub fn replay_since(&self, since: Timestamp, extra: Vec<Entry<G::Fact>>) -> Replay<G> {
        self.load_since(since, extra).replay
    }

    /// Tells the log from `since` or earlier, from memory if that reaches so far.
    pub fn log_since(&self, since: Timestamp, tell: &mut dyn FnMut(Line<G>)) {
        match self.rebuild.is_none() && self.replay().reaches_back_to(since) {
            true => self.replay().log(self.now, tell),
            false => self.replay_since(since, Vec::new()).log(self.now, tell),
        }
    }

    /// A replay as if this fact had been recorded too, as happening at `at`.
    pub fn replay_with(&self, fact: G::Fact, at: Timestamp) -> Replay<G> {
        self.replay_since(at, self.next_entries(vec![(self.now - at, fact)]))
    }

    /// Makes [`Book::replay`] reach back to `since`, so that undoing anything later reads nothing.
    pub fn reach_back_to(&mut self, since: Timestamp) {
        if self.rebuild.is_some() || self.replay().reaches_back_to(since) {
            return;
        }
        let earlier = self.load_since(since, Vec::new());
        // With the same entries, the stored checkpoints are as good as they were.
        let unchanged = earlier.replay.held() == self.held();
        self.loaded = Loaded {
            checkpointed: if unchanged {
                self.loaded.checkpointed
            } else {
                0
            },
            settled_at_count: self.loaded.settled_at_count,
            ..earlier
        };
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self) {
        self.finish_rebuild();
        self.read_clock();
        self.read_stored_ids();
        self.read_disputes();
        let chunks = self.chunks();
        let mut new = chunks.names();
        let stored = new.len();
        new.retain(|name| !self.loaded.seen.iter().any(|seen| seen.name == *name));
        if stored - new.len() < self.loaded.seen.len() {
            return self.reload();
        }
        let mut entries = Vec::new();
        for name in new {
            match self.loaded.read(&chunks, name) {
                Some(read) => entries.extend(read),
                None => return self.reload(),
            }
        }
        self.take_in(entries, &mut |_| {});
    }

    /// The name that a journal had when it was last open, for listing it without opening it.
    pub fn name_in(folder: &Folder) -> String {
        folder.note("name").unwrap_or_default()
    }

    fn keep_name(&self) {
        let name = self.loaded.replay.name();
        if self.rebuild.is_none() && !name.is_empty() && name != Self::name_in(&self.folder) {
            self.folder.keep_note("name", name);
        }
    }

    fn chunks(&self) -> Folder {
        self.folder.within(CHUNKS)
    }

    /// The entries that recording these now would write.
    fn next_entries(&self, facts: Vec<(Span, G::Fact)>) -> Vec<Entry<G::Fact>> {
        let writer = self.writer;
        let numbered = (self.entries_written + 1..).zip(facts);
        let entry = |(number, (ago, fact))| Entry {
            ago,
            replaces: self.replay().replaced_by(&fact),
            undone: self.replay().undone_for(&fact),
            ..Entry::new(EntryId { writer, number }, self.now, Act::Fact(fact))
        };
        numbered.map(entry).collect()
    }

    fn next_id(&mut self) -> EntryId {
        self.entries_written += 1;
        EntryId {
            writer: self.writer,
            number: self.entries_written,
        }
    }

    fn next_batch(&mut self) -> String {
        self.batches_written += 1;
        chunk::batch_name(self.now, self.writer, self.batches_written)
    }

    /// After every amendment that this phone has seen, so that it wins even over one from
    /// a fast clock.
    fn time_to_amend(&self) -> Timestamp {
        (self.now).max(self.loaded.replay.latest_amendment() + Span(1))
    }

    fn amend(&mut self, acts: Vec<Act<G::Fact>>) {
        self.finish_rebuild();
        let at = self.time_to_amend();
        let entries = acts
            .into_iter()
            .map(|act| Entry::new(self.next_id(), at, act))
            .collect();
        self.append(entries, &mut |_| {});
        self.keep_name();
    }

    fn append(&mut self, entries: Vec<Entry<G::Fact>>, tell: &mut dyn FnMut(Line<G>)) -> bool {
        self.finish_rebuild();
        let Some(last) = entries.last().map(|entry| entry.id) else {
            return true;
        };
        let (name, text) = chunk::write(TAIL, &self.next_batch(), 0, &entries);
        self.note_seen(&name, &text, &entries);
        self.chunks().keep(&name, text);
        let is_applied = self.take_in(entries, tell);
        self.note_last_stored(last);
        is_applied
    }

    fn note_seen(&mut self, name: &str, text: &str, entries: &[Entry<G::Fact>]) {
        let ids = Some(entries.iter().map(|entry| entry.id).collect());
        self.loaded.seen.push(Seen {
            name: name.into(),
            seal: Seal::of(text),
            ids,
        });
    }

    /// Applies entries that are already stored. False if that took a reload.
    fn take_in(&mut self, entries: Vec<Entry<G::Fact>>, tell: &mut dyn FnMut(Line<G>)) -> bool {
        let fills_gap = entries.iter().any(|it| self.loaded.bridged.contains(it.id));
        let (false, Ok(disturbed)) = (fills_gap, self.loaded.replay.add(entries)) else {
            self.reload();
            return false;
        };
        if disturbed {
            self.loaded.checkpointed = 0;
        }
        self.loaded.replay.run(self.now, usize::MAX, tell);
        true
    }

    fn load_since(&self, since: Timestamp, extra: Vec<Entry<G::Fact>>) -> Loaded<G> {
        Loading::new(self.folder.clone(), since.min(self.now), extra).finish(self.now)
    }

    fn reload(&mut self) {
        self.reload_since(self.now);
    }

    /// From a checkpoint no later than `since`.
    fn reload_since(&mut self, since: Timestamp) {
        self.read_stored_ids();
        self.read_disputes();
        self.loaded.replay.forget_entries();
        self.rebuild = Some(Loading::new(self.folder.clone(), since, Vec::new()));
        self.work();
    }

    fn work_for(&mut self, slices: usize) {
        if let Some(rebuild) = &mut self.rebuild
            && (0..slices).any(|_| rebuild.work(self.now))
            && let Some(rebuilt) = self.rebuild.take()
        {
            self.loaded = rebuilt.loaded;
            self.keep_outdated_copy();
            self.forget_hidden_loss();
            self.keep_name();
        }
    }
}
