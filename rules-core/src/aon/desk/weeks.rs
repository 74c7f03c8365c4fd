//! Taking the roll, and closing and reopening weeks.
//!
//! Reopening a week strikes out its close. If anything was recorded while that close stood, the
//! next week had begun, so closing again puts the same close back: everything keeps its week, and
//! what was entered for the reopened week moves to before the close.

use super::{DeskFact, OpenWeek};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::Character;
use crate::journal::{Book, EntryId};

/// How the open week's roll stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RollCount {
    pub seen: usize,
    pub away: usize,
    /// Neither heard from nor marked. They count as present.
    pub unseen: Vec<CharacterId>,
}

impl Campaign {
    /// Whom closing the open week can credit, in name order: the living who had joined by then.
    pub fn roll(&self) -> Vec<(CharacterId, &Character)> {
        let mut roll = self.roster();
        roll.retain(|&(who, _)| !self.is_dead(who) && !self.joined_in_a_later_week(who));
        roll
    }

    /// This can be so only while a week is open again.
    pub fn joined_in_a_later_week(&self, who: CharacterId) -> bool {
        self.desk.later_joiners.contains_key(&who)
    }

    /// `asking` are those whose requests wait outside the journal.
    pub fn roll_count(&self, asking: &[CharacterId]) -> RollCount {
        let mut count = RollCount::default();
        for (who, _) in self.roll() {
            if self.mark_of(who) == Some(false) {
                count.away += 1;
            } else if self.has_been_seen(who) || asking.contains(&who) {
                count.seen += 1;
            } else {
                count.unseen.push(who);
            }
        }
        count
    }

    pub fn mark(&self, who: Vec<CharacterId>, present: bool) -> DeskFact {
        DeskFact::Attendance {
            week: self.week,
            who,
            present,
            living: false,
        }
    }

    /// The first close of the open week, for the roll as it has been marked.
    pub fn close_week(&self) -> DeskFact {
        let (present, absent) = self.present_and_absent();
        DeskFact::close(self.week, present, absent)
    }

    fn present_and_absent(&self) -> (Vec<CharacterId>, Vec<CharacterId>) {
        let roll = self.roll().into_iter().map(|(who, _)| who);
        roll.partition(|&who| self.mark_of(who) != Some(false))
    }

    /// The marks that bring the last close into line with these lists.
    fn marks_to_amend_close(&self, present: &[CharacterId], absent: &[CharacterId]) -> Vec<Fact> {
        let Some(closing) = &self.desk.last_close else {
            return Vec::new();
        };
        let uncredited = present.iter().filter(|who| !closing.attended.contains(who));
        let credited = absent.iter().filter(|who| closing.attended.contains(who));
        let changes = [
            (uncredited.copied().collect::<Vec<_>>(), true),
            (credited.copied().collect(), false),
        ];
        let changes = changes.into_iter().filter(|(who, _)| !who.is_empty());
        let mark = |(who, present)| DeskFact::Attendance {
            week: closing.week,
            who,
            present,
            living: true,
        };
        changes.map(mark).map(Fact::from).collect()
    }
}

impl Book<Campaign> {
    pub fn open_week(&self) -> OpenWeek {
        let (number, replay) = (self.state().week, self.replay());
        OpenWeek {
            number,
            reopened: !replay.closes_to_put_back(number).is_empty()
                || replay.has_begun(number.saturating_add(1)),
        }
    }

    /// Closes the open week for the roll as it has been marked. Striking out the entries that it
    /// returns undoes that.
    pub fn close_week(&mut self) -> Vec<EntryId> {
        let (present, absent) = self.state().present_and_absent();
        self.close_week_for(present, absent)
    }

    /// Closes the week of a player who has no referee.
    pub fn close_own_week(&mut self, who: CharacterId, played: bool) -> Vec<EntryId> {
        match played {
            true => self.close_week_for(vec![who], Vec::new()),
            false => self.close_week_for(Vec::new(), vec![who]),
        }
    }

    /// Opens the last closed week again. Putting back the entries that it returns undoes that.
    pub fn reopen_week(&mut self) -> Vec<EntryId> {
        let Some(closing) = self.state().desk.last_close.clone() else {
            return Vec::new();
        };
        self.strike(closing.entries.clone());
        let reopened = self.settled_state();
        // The unmarked count as present, so whoever had no credit starts as away.
        let (mut uncredited, _) = reopened.present_and_absent();
        uncredited.retain(|who| !closing.attended.contains(who));
        if reopened.week == closing.week && !uncredited.is_empty() {
            self.record(vec![reopened.mark(uncredited, false).into()]);
        }
        closing.entries.clone()
    }

    fn close_week_for(
        &mut self,
        present: Vec<CharacterId>,
        absent: Vec<CharacterId>,
    ) -> Vec<EntryId> {
        let week = self.settled_state().week;
        let mut entries = self.replay().closes_to_put_back(week);
        if entries.is_empty() {
            let close = DeskFact::close(week, present, absent);
            return self.record(vec![close.into()]).ids;
        }
        self.put_back(entries.clone());
        let marks = self.settled_state().marks_to_amend_close(&present, &absent);
        if !marks.is_empty() {
            entries.extend(self.record(marks).ids);
        }
        entries
    }

    /// The state, once any rebuild has finished.
    fn settled_state(&mut self) -> Campaign {
        self.finish_rebuild();
        self.state()
    }
}
