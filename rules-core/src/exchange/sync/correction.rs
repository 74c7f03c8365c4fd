//! Correcting a wrong clock. The entries that it mistimed move, and no others.

use super::agreements::{
    Agreement, BETWEEN_GAMES, CLOCKS_AGREE_WITHIN, Witness, agreements, keep_agreements,
};
use super::onset::{Onset, Trail};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::control::Offer;
use crate::aon::merging::Change;
use crate::exchange::review::changes::changes_between;
use crate::journal::{Book, Entry, EntryId, IdSet, PhoneId};
use crate::time::{Span, Timestamp};

/// Two phones do not agree on a time this wrong, so one of them has jumped since.
const JUMP: Span = Span::minutes(30);

/// A correction that has been worked out, and not yet made.
#[derive(Clone)]
pub struct ClockCorrection {
    pub by: Span,
    pub mistimed: IdSet,
    pub onsets: Onsets,
    /// If the clock is this phone's, the agreements that hold once it is corrected.
    agreements: Option<Vec<Agreement>>,
}

/// When a clock went wrong: what is taken to be so, and what a referee may say instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Onsets {
    pub chosen: Onset,
    /// Empty if there is no choice to make.
    pub offers: Vec<Offer<Onset>>,
}

/// What a correction would do, to be shown before it is made.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub onsets: Onsets,
    pub changes: Vec<Change>,
}

impl ClockCorrection {
    /// Moves this phone's game time. With no `onset`, the likeliest is taken.
    pub(crate) fn of_this_phone(
        book: &Book<Campaign>,
        by: Span,
        witness: Option<Witness>,
        onset: Option<Onset>,
    ) -> Self {
        let (own, quiet) = (book.writer().phone(), BETWEEN_GAMES + by.abs());
        let mut agreed = agreements(book, quiet);
        let checked = agreed.last().map(|it| it.at);

        // Phones that agreed with one that was wrong all along were wrong with it. The witness
        // has seen to what it held.
        let colleague = witness.and_then(|it| it.phone);
        let met = (agreed.iter()).find(|it| colleague.is_some() && it.with.phone == colleague);
        let since = met.map(|it| it.at);
        let others = agreed.iter().filter_map(|it| it.with.phone);
        let mut run = book.latest_run(own, quiet);
        for phone in others.filter(|&phone| Some(phone) != colleague) {
            run.insert_all(&book.latest_run(phone, quiet));
        }
        let entries = book.parcel(&run).entries;

        // With no check since an entry was made, its shift came from a right phone, by a file.
        let shift = |entry: &Entry<Fact>| book.replay().shift_of(entry.id);
        let is_corrected = |entry: &&Entry<Fact>| {
            let recorded = entry.at.min(entry.at + shift(entry));
            shift(entry).0.signum() == by.0.signum() && Some(recorded) > checked
        };
        let corrected: IdSet = entries
            .iter()
            .filter(is_corrected)
            .map(|it| it.id)
            .collect();
        let timed = entries.iter().map(|it| match corrected.contains(it.id) {
            true => (it.at, it),
            false => (it.at + shift(it), it),
        });
        let all = timed.clone().filter(|&(at, _)| Some(at) >= since);
        let all = all.map(|(_, it)| it.id).collect();
        let own = timed.filter(|(_, it)| it.id.writer.phone() == own);
        let trail = Trail::new(own.collect(), checked, book.now(), by);

        let has_jumped = (agreed.last()).is_some_and(|last| has_jumped(book, by, *last, witness));
        let onset = onset.or(trail.likeliest_jump().filter(|_| has_jumped));
        if onset.is_none_or(|it| it == Onset::ALL_ALONG) {
            agreed.retain(|it| it.with.phone.is_some() && Some(it.at) > since);
            for agreement in &mut agreed {
                (agreement.at, agreement.is_sure) = (agreement.at + by, false);
            }
        }
        let correction = Self::since(onset, by, all, &trail, &book.state());
        Self {
            mistimed: correction.mistimed.without(&corrected),
            agreements: Some(agreed),
            ..correction
        }
    }

    /// Moves back the entries of a fast phone, so that its last one is now.
    pub(super) fn of_a_fast_phone(
        book: &Book<Campaign>,
        phone: PhoneId,
        ahead: Span,
        onset: Option<Onset>,
    ) -> Self {
        let run = book.latest_run(phone, BETWEEN_GAMES + ahead);
        let entries = book.parcel(&run).entries;
        let timed = (entries.iter()).map(|it| (it.at + book.replay().shift_of(it.id), it));
        let checked = last_agreed_with(book, phone);
        let trail = Trail::new(timed.collect(), checked, book.now() + ahead, -ahead);
        let onset = onset.or(checked.and(trail.likeliest_jump()));
        let all = trail.after(Onset::ALL_ALONG);
        Self::since(onset, -ahead, all, &trail, &book.state())
    }

    /// Moves what a file brings of its sender's latest game, as if it had been sent just now.
    /// None if it brings nothing of that.
    pub fn of_a_sender(
        book: &Book<Campaign>,
        sender: PhoneId,
        by: Span,
        entries: &[Entry<Fact>],
        onset: Option<Onset>,
    ) -> Option<Self> {
        let is_uncorrected = |id: EntryId| book.replay().shift_of(id).is_zero();
        let mut new = latest_game(sender, entries);
        new.retain(|(_, it)| !book.held().contains(it.id) && is_uncorrected(it.id));
        if new.is_empty() {
            return None;
        }
        // A fast clock shows itself, so it was right for what came before and was left as it was.
        let earlier = book.latest_run(sender, BETWEEN_GAMES);
        let last = (book.parcel(&earlier).entries.into_iter()).max_by_key(|it| it.at);
        let last = last.filter(|it| by < Span::ZERO && is_uncorrected(it.id));
        let seen_right = last.map(|it| it.at).filter(|&at| at <= book.now());
        let checked = last_agreed_with(book, sender).max(seen_right);

        let all = new.iter().map(|(_, it)| it.id).collect();
        let trail = Trail::new(new, checked, book.now() - by, by);
        let onset = onset.or(checked.and(trail.likeliest_jump()));
        Some(Self::since(onset, by, all, &trail, &book.state()))
    }

    /// `all` is what moves if the clock was wrong all along, as it is taken to be with no `onset`.
    fn since(
        onset: Option<Onset>,
        by: Span,
        all: IdSet,
        trail: &Trail,
        campaign: &Campaign,
    ) -> Self {
        let moved_by = |onset| match onset {
            Onset::ALL_ALONG => all.clone(),
            _ => trail.after(onset),
        };
        let chosen = onset.unwrap_or(Onset::ALL_ALONG);
        let mistimed = moved_by(chosen);
        let mut offers = vec![Offer::new(Onset::ALL_ALONG, "It was wrong all along")];
        offers.extend(trail.jumps(campaign));
        offers.retain(|it| it.tap == chosen || moved_by(it.tap) != mistimed);
        offers.dedup_by_key(|it| moved_by(it.tap));
        if offers.len() == 1 {
            offers.clear();
        }
        Self {
            by,
            mistimed,
            onsets: Onsets { chosen, offers },
            agreements: None,
        }
    }

    pub(super) fn of_the_time_alone(mut self) -> Self {
        self.onsets.offers.clear();
        self.mistimed = IdSet::default();
        self
    }

    pub fn outlook(&self, book: &Book<Campaign>) -> Outlook {
        let clock = self.agreements.as_ref().map_or(Span::ZERO, |_| self.by);
        Outlook {
            onsets: self.onsets.clone(),
            ..Outlook::of_moving(book, &self.mistimed, self.by, clock)
        }
    }

    pub fn make(&self, book: &mut Book<Campaign>) {
        book.shift_entries(&self.mistimed, self.by);
        if let Some(agreements) = &self.agreements {
            book.move_clock(self.by);
            keep_agreements(book, agreements);
        }
        book.finish_rebuild();
    }
}

impl Outlook {
    /// Of moving some entries by one span, and game time by another.
    pub(crate) fn of_moving(book: &Book<Campaign>, ids: &IdSet, by: Span, clock: Span) -> Self {
        let after = book.state_if_moved(ids, by, clock);
        Self {
            onsets: Onsets {
                chosen: Onset::ALL_ALONG,
                offers: Vec::new(),
            },
            changes: changes_between(&book.state(), &after),
        }
    }
}

/// Whether this phone's clock more likely jumped since its last check than was wrong then too.
fn has_jumped(book: &Book<Campaign>, by: Span, last: Agreement, witness: Option<Witness>) -> bool {
    if let Some(again) = witness.filter(|it| it.phone == last.with.phone) {
        return !again.has_moved_since(last.with);
    }
    // A slow phone that was corrected here, and has since set itself right, is fast by as much.
    let set_itself = (book.clock_offset() + by).abs() <= CLOCKS_AGREE_WITHIN;
    match by < Span::ZERO {
        true => last.is_sure || set_itself || -by >= JUMP,
        // A jump back leaves no trace, so it takes the relay's word.
        false => last.is_sure && last.with.phone.is_none(),
    }
}

fn last_agreed_with(book: &Book<Campaign>, phone: PhoneId) -> Option<Timestamp> {
    let mut all = agreements(book, BETWEEN_GAMES).into_iter();
    all.find(|it| it.with.phone == Some(phone)).map(|it| it.at)
}

/// One phone's facts, back to its last long quiet.
fn latest_game(phone: PhoneId, entries: &[Entry<Fact>]) -> Vec<(Timestamp, &Entry<Fact>)> {
    let theirs = (entries.iter()).filter(|it| it.id.writer.phone() == phone && it.fact().is_some());
    let mut facts: Vec<_> = theirs.map(|it| (it.at, it)).collect();
    facts.sort_by_cached_key(|&(at, _)| at);
    let quiet = (facts.windows(2)).rposition(|pair| pair[1].0 - pair[0].0 >= BETWEEN_GAMES);
    facts.split_off(quiet.map_or(0, |last| last + 1))
}
