//! Telling when a clock went wrong, from the pauses between the entries that it timed.

use super::agreements::CLOCKS_AGREE_WITHIN;
use crate::aon::campaign::{Campaign, Fact, Family};
use crate::aon::control::Offer;
use crate::journal::{Entry, IdSet};
use crate::time::{Span, Timestamp};

const PAUSES_OFFERED_MAX: usize = 8;

/// A clock was right up to this time, and wrong after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Onset(pub Timestamp);

impl Onset {
    pub const ALL_ALONG: Self = Self(Timestamp(i64::MIN));
}

/// What one phone recorded in its latest game, by its own clock.
pub(super) struct Trail<'a> {
    /// Oldest first.
    entries: Vec<(Timestamp, &'a Entry<Fact>)>,
    checked: Option<Timestamp>,
    now: Timestamp,
    /// What must be added to that clock now.
    by: Span,
}

/// A time with no entry, in which the clock may have jumped.
struct Pause<'a> {
    began: Timestamp,
    length: Span,
    /// None if it began when the clock was checked.
    after: Option<&'a Fact>,
}

impl<'a> Trail<'a> {
    /// `checked` is when that clock last agreed with another.
    pub fn new(
        mut entries: Vec<(Timestamp, &'a Entry<Fact>)>,
        checked: Option<Timestamp>,
        now: Timestamp,
        by: Span,
    ) -> Self {
        entries.retain(|&(at, _)| Some(at) > checked);
        entries.sort_by_cached_key(|&(at, entry)| (at, entry.id));
        Self {
            entries,
            checked,
            now,
            by,
        }
    }

    pub fn after(&self, Onset(right): Onset) -> IdSet {
        let later = self.entries.iter().filter(|&&(at, _)| at > right);
        later.map(|(_, entry)| entry.id).collect()
    }

    /// A jump can come at any moment, so the longest pause most likely holds it.
    pub fn likeliest_jump(&self) -> Option<Onset> {
        self.pauses().first().map(|pause| Onset(pause.began))
    }

    /// The moments at which it may have jumped, earliest first.
    pub fn jumps(&self, campaign: &Campaign) -> Vec<Offer<Onset>> {
        let mut pauses = self.pauses();
        pauses.truncate(PAUSES_OFFERED_MAX);
        pauses.sort_by_cached_key(|pause| pause.began);
        let offer = |pause: &Pause| {
            let ago = (self.now + self.by - pause.began).max(Span::ZERO);
            let label = match pause.after {
                Some(fact) => format!("After “{}”, {ago} ago", fact.words(campaign)),
                None => format!("After it was last checked, {ago} ago"),
            };
            Offer::new(Onset(pause.began), label)
        };
        pauses.iter().map(offer).collect()
    }

    /// Longest first. A jump forward leaves a pause at least as long as itself.
    fn pauses(&self) -> Vec<Pause<'a>> {
        let recorded = self.entries.iter().map(|&(at, entry)| (at, entry.fact()));
        let marks = self.checked.map(|at| (at, None)).into_iter();
        let marks: Vec<_> = marks.chain(recorded).chain([(self.now, None)]).collect();
        let shortest = (-self.by - CLOCKS_AGREE_WITHIN).max(Span(1));
        let pauses = marks.windows(2).map(|pair| Pause {
            began: pair[0].0,
            length: pair[1].0 - pair[0].0,
            after: pair[0].1,
        });
        let mut pauses: Vec<_> = pauses.filter(|it| it.length >= shortest).collect();
        pauses.sort_by_key(|pause| -pause.length);
        pauses
    }
}
