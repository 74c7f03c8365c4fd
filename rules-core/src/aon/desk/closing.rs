//! Applying marks of attendance, the close of a week, and its undoing.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::applying::Applied;
use super::state::LateUndo;
use super::{Applying, Closing, Desk, DeskEvent, DeskNoEffect, REQUEST_WEEKS_KEPT};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;

impl Campaign {
    pub(super) fn mark_those_who_took_part(&mut self, week: u32) {
        let Desk {
            marks, took_part, ..
        } = self.desk_mut();
        for &mark in took_part.iter().filter(|(in_week, _)| *in_week == week) {
            marks.insert(mark, true);
        }
    }

    /// A week that was skipped, because its close came late or was struck out, can still be closed.
    pub(crate) fn is_closed(&self, week: u32) -> bool {
        week < self.season.first_week || week < self.week && self.desk.closed.contains(&week)
    }

    pub(crate) fn still_open(&self, week: u32) -> Applied {
        match self.is_closed(week) {
            true => Err(DeskNoEffect::AlreadyClosed(week)),
            false => Ok(()),
        }
    }

    /// The journal has done the undoing, unless it came too late and the week is still closed.
    pub(super) fn note_undo(&mut self, week: u32, applying: &Applying) -> Applied {
        if !self.is_closed(week) {
            return Ok(());
        }
        if self.desk.late_undos.iter().all(|twin| twin.week != week) {
            let (entry, at) = (applying.entry, applying.at);
            (self.desk_mut().late_undos).push(LateUndo { entry, at, week });
        }
        Err(DeskNoEffect::NextWeekClosed(week))
    }

    pub(crate) fn close(
        &mut self,
        week: u32,
        present: &[CharacterId],
        absent: &[CharacterId],
        applying: &mut Applying,
    ) -> Applied {
        self.still_open(week)?;
        let listed = (present.len(), absent.len());
        let (attended, absent) = self.roll_call(week, present, absent);
        if listed != (attended.len(), absent.len()) {
            applying.tell(DeskEvent::Recounted {
                present: attended.len(),
                absent: absent.len(),
            });
        }
        let uncredited = self.uncredited(week, present, &attended);
        for &who in &attended {
            if let Some(character) = self.character_mut(who) {
                character.skill_set.attend(week);
            }
        }
        if self.skill_rules.closing_mends {
            self.mend_everyone(applying);
        }
        for who in Vec::from_iter(self.field.fighters().map(|(who, _)| who)) {
            if !self.was_dead_for(week, who) {
                self.field.new_week(who);
            }
        }
        self.desk_mut().closed.push(week);
        if week >= self.week {
            self.week = week.saturating_add(1);
            self.note_new_week();
            let dead = (self.in_play().map(|(who, _)| who))
                .filter(|&who| self.was_dead_for(week, who))
                .collect();
            self.desk_mut().turn_page(Closing {
                week,
                attended,
                absent,
                dead,
                uncredited,
            });
        }
        Ok(())
    }

    fn was_dead_for(&self, week: u32, who: CharacterId) -> bool {
        self.is_dead(who) && !self.desk.marked_living.contains(&(week, who))
    }

    /// The living who attended and the living who did not, each once.
    fn roll_call(
        &self,
        week: u32,
        present: &[CharacterId],
        absent: &[CharacterId],
    ) -> (Vec<CharacterId>, Vec<CharacterId>) {
        let mut roll = BTreeMap::new();
        let listed =
            (present.iter().map(|&who| (who, true))).chain(absent.iter().map(|&who| (who, false)));
        let marked = (self.desk.marks.iter())
            .filter(|((marked_in, _), _)| *marked_in == week)
            .map(|(&(_, who), &present)| (who, present));
        for (who, present) in listed.chain(marked) {
            if self.characters.contains_key(&who) && !self.was_dead_for(week, who) {
                roll.insert(who, present);
            }
        }
        let those = |mark| {
            let marked = roll.iter().filter(|&(_, &present)| present == mark);
            marked.map(|(&who, _)| who).collect()
        };
        (those(true), those(false))
    }

    fn mend_everyone(&mut self, applying: &mut Applying) {
        for who in self.characters_whose_skill_set(&|skill_set| !skill_set.breaches.is_empty()) {
            let Ok(mut skill_set) = self.skill_set_of(who).cloned() else {
                continue;
            };
            for breach in std::mem::take(&mut skill_set.breaches) {
                applying.tell(DeskEvent::Mended { who, breach });
            }
            self.replace_skill_set(who, skill_set);
        }
    }
}

impl Desk {
    pub(super) fn mark(
        &mut self,
        of: (u32, CharacterId),
        present: bool,
        living: bool,
        after_close: bool,
    ) {
        if after_close {
            self.amended.insert(of);
        } else if self.amended.contains(&of) {
            return;
        }
        self.marks.insert(of, present);
        if !present {
            self.took_part.remove(&of);
        }
        if living {
            self.marked_living.insert(of);
        }
    }

    fn turn_page(&mut self, closing: Closing) {
        let week = closing.week;
        self.marks.retain(|&(marked_in, _), _| marked_in > week);
        (self.marked_living).retain(|&(marked_in, _)| marked_in > week);
        (self.took_part).retain(|&(marked_in, _)| marked_in > week);
        self.amended.retain(|&(marked_in, _)| marked_in > week);
        self.records.retain(|record| record.week >= week);
        (self.requests)
            .retain(|_, (judged_in, _)| week.saturating_sub(*judged_in) < REQUEST_WEEKS_KEPT);
        (self.reasons).retain(|(id, _)| self.requests.contains_key(id));
        self.last_close = Some(Arc::new(closing));
    }
}
