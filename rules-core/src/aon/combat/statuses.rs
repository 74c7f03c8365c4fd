//! Bearing a club's statuses: gaining, losing, wards, and the maxima that they change.

use std::sync::Arc;

use super::timer::Clock;
use super::turn::Turn;
use super::{Additions, Borne, Field, Fighter, Profile, Reason, Ruling, Timer};
use crate::aon::stored::{Grants, Status, Stops};
use crate::aon::{CharacterId, StatusId};
use crate::time::{Span, Timestamp};

impl Fighter {
    pub fn bears(&self, id: &StatusId) -> bool {
        self.statuses.iter().any(|it| it.status.id == *id)
    }

    pub fn is_stopped(&self, from: Stops) -> bool {
        self.statuses
            .iter()
            .any(|it| it.status.stops.contains(&from))
    }

    /// Ward hits left, in all.
    pub fn ward(&self) -> u32 {
        (self.statuses.iter()).fold(0, |all, it| all.saturating_add(it.ward))
    }

    /// `None` unless the status is timed.
    pub fn status_left(&self, borne: &Borne, now: Timestamp) -> Option<Span> {
        Some(borne.due? - self.time(now))
    }

    /// The one that [`Timer::Status`] times.
    pub fn status_ending_first(&self) -> Option<&Borne> {
        let timed = self.statuses.iter().filter(|it| it.due.is_some());
        timed.min_by_key(|it| it.due)
    }

    fn bear(&mut self, borne: Borne) {
        self.statuses.retain(|it| it.status.id != borne.status.id);
        let place = (self.statuses).partition_point(|it| it.status.name <= borne.status.name);
        self.statuses.insert(place, borne);
    }
}

impl Turn<'_> {
    pub fn give_by_id(&mut self, id: &StatusId) {
        match self.additions.status(id) {
            Some(status) => self.give(status.clone()),
            None => self.note(Reason::NoSuchStatus),
        }
    }

    pub fn give(&mut self, status: Arc<Status>) {
        if self.fighter.is_dead() {
            return;
        }
        self.note(Reason::StatusGained);
        self.note_if(self.fighter.bears(&status.id), Reason::StatusRenewed);
        self.ruling.gained.push(status.name.clone());
        self.fighter.bear(Borne {
            ward: status.ward,
            due: status.lasts.time().map(|length| self.now + length),
            status,
        });
        self.kit_changed = true;
    }

    /// Ends those that are picked, and returns them in name order.
    pub fn end_statuses(&mut self, picked: impl Fn(&Borne) -> bool) -> Vec<Borne> {
        let ended: Vec<_> = self
            .fighter
            .statuses
            .extract_if(.., |it| picked(it))
            .collect();
        for borne in &ended {
            self.note(Reason::StatusEnded);
            self.ruling.ended.push(borne.status.name.clone());
            self.kit_changed = true;
        }
        ended
    }

    /// Gives back the lasting statuses that a death ended, since it did not happen.
    pub fn restore_statuses(&mut self) {
        for borne in std::mem::take(&mut self.fighter.statuses_at_death) {
            self.fighter.bear(borne);
        }
        self.follow_edits();
    }

    /// Returns how much of the damage the wards took.
    pub fn spend_wards(&mut self, damage: u32) -> u32 {
        let mut left = damage;
        for borne in &mut self.fighter.statuses {
            let taken = borne.ward.min(left);
            (borne.ward, left) = (borne.ward - taken, left - taken);
        }
        self.ruling.ward_lost = damage - left;
        self.note_if(left < damage, Reason::WardTook);
        damage - left
    }

    pub fn time_out_statuses(&mut self) {
        let now = self.now;
        let ended = self.end_statuses(|it| it.due.is_some_and(|due| due <= now));
        self.work_out_maxima();
        for price in ended.iter().filter_map(|it| it.status.then) {
            if self.fighter.is_dead() || !price.can_follow_a_status() {
                continue;
            }
            self.note(Reason::StatusHasAPrice);
            self.end_treatment();
            self.lose_rest();
            // A rite that is due at this instant is finished all the same.
            if self.fighter.left(Timer::Rite, now) != Some(Span::ZERO) {
                self.break_rite();
            }
            self.pay(price);
        }
    }

    pub fn set_status_clock(&mut self) {
        let first = self.fighter.status_ending_first().and_then(|it| it.due);
        self.fighter.clocks[Timer::Status as usize] = first.map_or(Clock::Off, Clock::Due);
    }

    pub fn work_out_maxima(&mut self) {
        self.kit_changed = false;
        let mut borne = Grants::default();
        for it in &self.fighter.statuses {
            borne.add(&it.status.grants);
        }
        for item in (self.fighter.items.iter()).filter_map(|(id, _)| self.additions.item(id)) {
            borne.add(&item.grants);
        }
        if borne != self.fighter.profile.borne {
            self.refit(Profile::clone(&self.fighter.profile).bearing(borne));
        }
    }

    /// Takes up each status as it is now defined. A clock that is running keeps its time.
    fn follow_edits(&mut self) {
        for old in std::mem::take(&mut self.fighter.statuses) {
            let status = self
                .additions
                .status(&old.status.id)
                .unwrap_or(&old.status)
                .clone();
            let due = |length| old.due.unwrap_or(self.now + length);
            self.fighter.bear(Borne {
                ward: old.ward.min(status.ward),
                due: status.lasts.time().map(due),
                status,
            });
        }
        self.kit_changed = true;
    }
}

impl Field {
    pub fn additions(&self) -> &Arc<Additions> {
        &self.additions
    }

    /// An edit reaches whoever bears or carries the thing, from now on.
    pub fn set_additions(&mut self, additions: Arc<Additions>) {
        self.additions = additions;
        let laden =
            (self.fighters()).filter(|(_, it)| !it.statuses.is_empty() || !it.items.is_empty());
        let laden: Vec<_> = laden.map(|(who, _)| who).collect();
        for who in laden {
            self.rule_on(who, &mut Vec::new(), |turn| turn.follow_edits());
        }
    }

    /// Maxima, resistances and immunities hold until this is called, once after each whole entry.
    pub fn finish_entry(&mut self) {
        for who in std::mem::take(&mut self.kit_changed) {
            self.rule_on(who, &mut Vec::new(), |turn| turn.work_out_maxima());
        }
    }

    pub fn give(&mut self, who: CharacterId, status: &StatusId, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| {
            turn.note_if(turn.fighter.is_dead(), Reason::AlreadyDead);
            turn.give_by_id(status);
        });
    }

    pub fn lift(&mut self, who: CharacterId, status: &StatusId, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| {
            let ended = turn.end_statuses(|it| it.status.id == *status);
            turn.note_if(ended.is_empty(), Reason::StatusNotBorne);
        });
    }

    /// Gives a status that is part spent. One that is not defined here yet lasts until lifted.
    pub fn resume_status(
        &mut self,
        who: CharacterId,
        id: &StatusId,
        left: Option<Span>,
        ward: Option<u32>,
    ) {
        self.rule_on(who, &mut Vec::new(), |turn| {
            let unknown = || Status {
                id: id.clone(),
                name: id.to_string(),
                ..Status::default()
            };
            turn.give(
                turn.additions
                    .status(id)
                    .cloned()
                    .unwrap_or_else(|| unknown().into()),
            );
            if let Some(borne) = turn
                .fighter
                .statuses
                .iter_mut()
                .find(|it| it.status.id == *id)
            {
                borne.due = borne
                    .due
                    .map(|due| left.map_or(due, |left| turn.now + left));
                borne.ward = ward.unwrap_or(borne.ward);
            }
        });
    }
}
