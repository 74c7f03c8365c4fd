//! Which alarms fall when, and what the lock screen says meanwhile.

use super::settling::Dating;
use crate::aon::campaign::Campaign;
use crate::aon::combat::TriageChange;
use crate::names::{capitalised, undirected};
use crate::time::{Span, Timestamp};

const WARNING: Span = Span::minutes(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    MinuteLeft,
    TriageChanged,
}

/// One beep or buzz of an alarm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub hertz: u32,
    pub length: Span,
}

impl Note {
    /// The silence after each.
    pub const GAP: Span = Span(80);
}

impl Alarm {
    /// Every alarm of these changes that falls after `now`, soonest first.
    pub fn coming(changes: &[TriageChange], now: Timestamp) -> Vec<(Timestamp, Self)> {
        let both = |it: &TriageChange| {
            [
                (it.at - WARNING, Self::MinuteLeft),
                (it.at, Self::TriageChanged),
            ]
        };
        let mut alarms = Vec::from_iter(changes.iter().flat_map(both).filter(|it| it.0 > now));
        alarms.sort_unstable();
        alarms.dedup();
        alarms
    }

    /// The gravest to have fallen since the phone `looked`.
    pub fn due(expected: &[TriageChange], looked: Timestamp, now: Timestamp) -> Option<Self> {
        let fallen = Self::coming(expected, looked).into_iter();
        fallen.filter(|it| it.0 <= now).map(|it| it.1).max()
    }

    pub fn notes(self) -> Vec<Note> {
        let (pitches, length): (&[u32], _) = match self {
            Self::MinuteLeft => (&[1320; 4], Span(150)),
            Self::TriageChanged => (&[990, 830, 660, 990, 830, 660], Span(320)),
        };
        Vec::from_iter(pitches.iter().map(|&hertz| Note { hertz, length }))
    }
}

/// A locked phone may run no script, so nothing here counts down: the phone itself runs `until`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockScreen {
    pub title: String,
    pub detail: String,
    /// By the phone's own clock.
    pub until: Timestamp,
}

impl LockScreen {
    pub fn of_a_trial(until: Timestamp) -> Self {
        Self {
            title: "Trying the alarm".into(),
            detail: "Leave the phone locked until it rings".into(),
            until,
        }
    }

    /// For whoever is worst off. `offset` is how far game time is ahead of the phone's clock.
    pub fn of(campaign: &Campaign, offset: Span, time: Dating) -> Option<Self> {
        let changes = campaign.worst_changes();
        let (worst, others) = changes.split_first()?;
        let (name, until) = (campaign.name_of(worst.who), worst.at - offset);
        let triage = campaign.field.fighter(worst.who)?.triage();
        let mut detail = format!("{} at {}", capitalised(worst.to.word()), time(until));
        if !others.is_empty() {
            detail += &format!(" · {} more on a clock", others.len());
        }
        Some(Self {
            title: undirected(format!("{name} is {triage}")),
            detail,
            until,
        })
    }
}
