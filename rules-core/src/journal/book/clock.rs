//! Game time: the phone's clock plus an offset. It never runs backwards unasked, because that
//! would hide the latest entries and give the dying more time.

use super::Book;
use crate::journal::clock::Clock;
use crate::journal::{Act, ClockShift, Entry, EntryId, Game, IdSet, PhoneId, WriterId};
use crate::time::{Span, Timestamp};

/// Network time makes small corrections, which are waited out without a word.
const SET_BACK_NOTICED: Span = Span::seconds(5);
/// Less than this is not worth a second question.
const OWED_NOTICED: Span = Span::minutes(1);
const SEEN_EVERY: Span = Span::seconds(10);
const NOTE: &str = "clock";

impl<G: Game> Book<G> {
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// What is added to the phone's clock to give game time.
    pub fn clock_offset(&self) -> Span {
        self.clock.offset
    }

    pub fn clock_set_back(&self) -> Option<Span> {
        Some(self.clock.set_back).filter(|span| !span.is_zero())
    }

    /// How far the phone's clock has leapt forward since it was set back.
    pub fn clock_put_right(&self) -> Option<Span> {
        self.clock.put_right.map(|(leap, _)| leap)
    }

    /// Reads the phone's clock, and applies any entries whose time has come.
    pub fn tick(&mut self, phone: Timestamp) {
        self.watch_for_leap(phone);
        let reading = phone + self.clock.offset;
        let back = self.now - reading;
        if back > SET_BACK_NOTICED {
            self.clock.offset = self.clock.offset + back;
            self.clock.set_back = self.clock.set_back + back;
            self.clock.owed = self.clock.owed + back;
            self.clock.seen = Some(self.now);
            self.start_new_writer();
            self.club_folder.keep_note(NOTE, &self.clock);
        }
        self.now = self.now.max(reading);
        if self.rebuild.is_none() {
            self.loaded.replay.run(self.now, usize::MAX, &mut |_| {});
        }
    }

    /// A clock put right looks just like a phone that slept as long. Taking it for the first kills
    /// nobody, and the user is asked.
    fn watch_for_leap(&mut self, phone: Timestamp) {
        let (owed, reading) = (self.clock.owed, phone + self.clock.offset);
        if owed < OWED_NOTICED {
            return;
        }
        if reading - self.now >= owed - SET_BACK_NOTICED {
            self.clock = Clock {
                offset: self.clock.offset - owed,
                last_entry: self.clock.last_entry,
                put_right: Some((owed, self.now)),
                ..Clock::default()
            };
        } else if (self.clock.seen).is_none_or(|seen| reading - seen >= SEEN_EVERY) {
            self.clock.seen = Some(reading);
        } else {
            return;
        }
        self.club_folder.keep_note(NOTE, &self.clock);
    }

    /// This phone's entries since its clock leapt.
    pub fn made_since_leap(&self) -> IdSet {
        let mut since = IdSet::default();
        if let Some((_, at)) = self.clock.put_right {
            self.each_entry(&mut |entry| {
                let is_own = entry.id.writer.phone() == self.writer.phone();
                let made = entry.at + self.loaded.replay.shift_of(entry.id);
                if is_own && entry.fact().is_some() && made > at {
                    since.insert(entry.id);
                }
                true
            });
        }
        since
    }

    /// This phone's latest entries, if its clock was fast until it was set back.
    pub fn made_while_fast(&self) -> IdSet {
        self.latest_run(self.writer.phone(), self.clock.set_back)
    }

    /// Answers a leap. If that time did pass, game time takes it, with the entries made since.
    pub fn settle_put_right(&mut self, phone_is_right: bool) {
        let since = self.made_since_leap();
        if let Some((leap, _)) = self.clock.put_right.take()
            && !phone_is_right
        {
            self.shift_entries(&since, leap);
            self.move_clock(leap);
            (self.clock.owed, self.clock.seen) = (leap, Some(self.now));
        }
        self.club_folder.keep_note(NOTE, &self.clock);
    }

    /// Answers a clock set back. If the phone is right now, the entries made while it was fast
    /// move back with it; otherwise game time carries on as it was.
    pub fn settle_set_back(&mut self, phone_is_right: bool) {
        let made_while_fast = self.made_while_fast();
        let back = std::mem::take(&mut self.clock.set_back);
        if phone_is_right {
            self.shift_entries(&made_while_fast, -back);
            self.move_clock(-back);
        }
        self.club_folder.keep_note(NOTE, &self.clock);
    }

    /// Moves game time on this phone from here on. Entries stay where they are.
    pub fn move_clock(&mut self, by: Span) {
        self.clock.offset = self.clock.offset + by;
        self.now = self.now + by;
        (self.clock.owed, self.clock.seen, self.clock.put_right) = (Span::ZERO, None, None);
        self.clock.last_entry = Some((self.now, self.writer));
        self.club_folder.keep_note(NOTE, &self.clock);
        self.reload();
    }

    /// Moves entries that a wrong clock recorded, on top of any earlier correction.
    pub fn shift_entries(&mut self, ids: &IdSet, by: Span) {
        self.finish_rebuild();
        self.amend(self.shifts(ids, by));
    }

    /// The state if those entries were moved, and game time by `clock`. Nothing is written.
    pub fn state_if_moved(&self, ids: &IdSet, by: Span, clock: Span) -> G {
        let (writer, at, now) = (self.writer, self.time_to_amend(), self.now + clock);
        let numbered = (self.entries_written + 1..).zip(self.shifts(ids, by));
        let shifts = numbered.map(|(number, act)| Entry::new(EntryId { writer, number }, at, act));
        let mut replay = self.replay_since(now, shifts.collect());
        replay.run(now, usize::MAX, &mut |_| {});
        replay.state_at(now)
    }

    fn shifts(&self, ids: &IdSet, by: Span) -> Vec<Act<G::Fact>> {
        let mut shifts: Vec<ClockShift> = Vec::new();
        for (first, last) in ids.without(&ids.without(self.held())).runs() {
            for number in first.number..=last {
                let writer = first.writer;
                let by = self.loaded.replay.shift_of(EntryId { writer, number }) + by;
                match shifts.last_mut() {
                    Some(run) if number > first.number && run.by == by => run.last = number,
                    _ => shifts.push(ClockShift {
                        writer,
                        first: number,
                        last: number,
                        by,
                    }),
                }
            }
        }
        shifts.into_iter().map(Act::Shift).collect()
    }

    /// A phone's latest entries, back to the last time that it wrote nothing for `quiet`.
    /// Moving these back by up to `quiet` keeps that phone's entries in their order.
    pub fn latest_run(&self, phone: PhoneId, quiet: Span) -> IdSet {
        let mut times = Vec::new();
        self.each_entry(&mut |entry| {
            if entry.id.writer.phone() == phone && entry.fact().is_some() {
                times.push((entry.at + self.loaded.replay.shift_of(entry.id), entry.id));
            }
            true
        });
        let mut later = self.now;
        times.sort();
        let newest_first = times.into_iter().rev();
        newest_first
            .take_while(|&(at, _)| std::mem::replace(&mut later, at) - at < quiet)
            .map(|(_, id)| id)
            .collect()
    }

    pub(super) fn read_clock(&mut self) {
        let clock: Clock = self.club_folder.note(NOTE).unwrap_or_default();
        // Another tab may have moved game time back on purpose.
        let moved = (clock.offset - self.clock.offset).min(Span::ZERO);
        self.now = self.now + moved;
        if let Some((at, _)) = clock.last_entry {
            self.now = self.now.max(at);
        }
        self.now = clock.seen.map_or(self.now, |seen| self.now.max(seen));
        self.clock = clock;
        if !moved.is_zero() && !self.held().is_empty() {
            self.reload();
        }
    }

    /// Called before each fact. Within one millisecond entries sort by writer, which is random,
    /// so a new writer steps past the last one's.
    pub(super) fn mark_time(&mut self) {
        if let Some((at, writer)) = self.clock.last_entry
            && writer != self.writer
        {
            self.now = self.now.max(at + Span(1));
        }
        self.clock.last_entry = Some((self.now, self.writer));
        self.club_folder.keep_note(NOTE, &self.clock);
    }

    pub(super) fn start_new_writer(&mut self) {
        // A step of a full-period generator: as unlikely to collide as the random id before it.
        let random = self
            .writer
            .0
            .wrapping_mul(0x5851_f42d_4c95_7f2d)
            .wrapping_add(1);
        self.writer = WriterId::new(self.writer.phone(), random);
        self.entries_written = 0;
    }
}
