//! The chronicle, once it has been read.

use super::{Moment, PastSession};
use crate::aon::desk::WeekSummary;
use crate::aon::{AdventureId, CharacterId};
use crate::time::Timestamp;

/// Each list is oldest first.
#[derive(Debug, Default, PartialEq)]
pub struct Chronicle {
    pub sessions: Vec<PastSession>,
    /// The closed ones, each with the time of its close.
    pub weeks: Vec<(Timestamp, WeekSummary)>,
    pub moments: Vec<Moment>,
    /// Those that were played, each with when it was begun or carried on.
    pub adventures: Vec<(AdventureId, Vec<Timestamp>)>,
    /// On a player's phone, the skills that an invitation brought are still to be told.
    pub(super) has_untold_skills: bool,
}

impl Chronicle {
    pub fn closed_week(&self, week: u32) -> Option<&WeekSummary> {
        self.weeks
            .iter()
            .map(|(_, it)| it)
            .rfind(|it| it.week == week)
    }

    /// A twin close brings the first one's summary up to date.
    pub(super) fn note_close(&mut self, at: Timestamp, summary: WeekSummary) {
        match self.weeks.last_mut() {
            Some((_, first)) if first.week == summary.week => *first = summary,
            _ => self.weeks.push((at, summary)),
        }
    }

    pub fn life_of(&self, who: CharacterId) -> Vec<Moment> {
        let theirs = self.moments.iter().filter(|it| it.who == Some(who));
        theirs.cloned().collect()
    }
}
