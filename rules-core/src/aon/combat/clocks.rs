//! Clocks. Each keeps the instant at which it is due, so nothing counts down.

use super::timer::{Clock, Timer};
use super::turn::Turn;
use super::{Field, Fighter, Involvement, Length, Reason, Ruling};
use crate::aon::CharacterId;
use crate::aon::stored::{Keyword, Triage, Uses};
use crate::time::{Span, Timestamp};

const LONGEST_RITE_BREAK: Span = Span::seconds(60);

impl Fighter {
    pub fn has(&self, timer: Timer) -> bool {
        self.clocks[timer as usize] != Clock::Off
    }

    pub fn is_running(&self, timer: Timer) -> bool {
        self.halted.is_none() && matches!(self.clocks[timer as usize], Clock::Due(_))
    }

    /// The time left on a clock, running or not.
    pub fn left(&self, timer: Timer, now: Timestamp) -> Option<Span> {
        match self.clocks[timer as usize] {
            Clock::Off => None,
            Clock::Held(left) => Some(left),
            // A break may last its full minute, so its clock is due a moment later.
            Clock::Due(due) if timer == Timer::RiteBreak => Some(due - self.time(now) - Span(1)),
            Clock::Due(due) => Some(due - self.time(now)),
        }
    }

    /// What time it is for this fighter.
    pub fn time(&self, now: Timestamp) -> Timestamp {
        self.halted.unwrap_or(now)
    }

    pub(super) fn next_due(&self) -> Option<(Timestamp, Timer)> {
        let running =
            Timer::ALL
                .iter()
                .zip(&self.clocks)
                .filter_map(|(&timer, clock)| match clock {
                    Clock::Due(due) if self.halted.is_none() => Some((*due, timer)),
                    _ => None,
                });
        running.min()
    }

    /// Ends a halt, moving every remembered instant on by its length.
    fn resume(&mut self, now: Timestamp) {
        let Some(halted) = self.halted.take() else {
            return;
        };
        let shift = |instant: &mut Timestamp| *instant = *instant + (now - halted);
        for clock in &mut self.clocks {
            if let Clock::Due(due) = clock {
                shift(due);
            }
        }
        self.last_call.iter_mut().for_each(shift);
        (self.statuses.iter_mut().filter_map(|it| it.due.as_mut())).for_each(shift);
        if let Some(fight) = &mut self.fight {
            shift(&mut fight.joined);
            shift(&mut fight.last_stirred);
        }
    }
}

impl Turn<'_> {
    pub fn start(&mut self, timer: Timer, length: Span) {
        self.fighter.clocks[timer as usize] = Clock::Due(self.now + length);
    }

    /// Starts a clock at the length that the house rules give it now.
    pub fn wind(&mut self, timer: Timer, length: Length) {
        let set = self.rules.length(length);
        self.note_if(set != length.usual(), Reason::HouseLength);
        self.start(timer, set);
    }

    /// Tells whether there was such a clock.
    pub fn stop(&mut self, timer: Timer) -> bool {
        std::mem::replace(&mut self.fighter.clocks[timer as usize], Clock::Off) != Clock::Off
    }

    /// Tells whether the clock had been running.
    pub fn hold(&mut self, timer: Timer) -> bool {
        let Clock::Due(due) = self.fighter.clocks[timer as usize] else {
            return false;
        };
        self.fighter.clocks[timer as usize] = Clock::Held(due - self.now);
        true
    }

    /// Tells whether the clock had been held.
    pub fn let_run(&mut self, timer: Timer) -> bool {
        let Clock::Held(left) = self.fighter.clocks[timer as usize] else {
            return false;
        };
        self.start(timer, left);
        true
    }

    pub fn break_rite(&mut self) {
        if self.hold(Timer::Rite) {
            self.note(Reason::RiteBreak);
            self.start(Timer::RiteBreak, LONGEST_RITE_BREAK + Span(1));
        }
    }

    /// Tells whether there was a rite.
    pub fn end_rite(&mut self) -> bool {
        self.stop(Timer::RiteBreak);
        self.stop(Timer::Rite)
    }

    fn fire(&mut self, timer: Timer) {
        self.stop(timer);
        self.note(match (timer, self.fighter.condition) {
            (Timer::Injury, Triage::Wounded) => Reason::WoundWorsened,
            (Timer::Injury, Triage::Incapacitated) => Reason::BeganDying,
            (Timer::Injury, _) => Reason::Died,
            (Timer::DeathCount, _) => Reason::DeathCountRanOut,
            (Timer::Status, _) => Reason::StatusEnded,
            (Timer::Drop, _) => Reason::DropEnded,
            (Timer::Repel | Timer::Attract, _) => Reason::CompulsionEnded,
            (Timer::NoWeapon | Timer::NoAbilities, _) => Reason::LockOutEnded,
            (Timer::Rest, _) => Reason::RestDone,
            (Timer::Rite, _) => Reason::RiteDone,
            (Timer::RiteBreak, _) => Reason::RiteSpoiledByBreak,
        });
        match timer {
            Timer::Injury => self.worsen(),
            Timer::DeathCount => self.enter(Triage::Dead),
            Timer::Status => self.time_out_statuses(),
            Timer::Rest => self.complete_rest(),
            Timer::Rite => self
                .fighter
                .regain_uses(|uses| matches!(uses, Uses::Day(_))),
            Timer::RiteBreak => _ = self.end_rite(),
            _ => {}
        }
        if self.kit_changed {
            self.work_out_maxima();
        }
    }

    fn complete_rest(&mut self) {
        let fighter = &mut *self.fighter;
        fighter.regain_uses(|uses| matches!(uses, Uses::Encounter(_)));
        if fighter.condition == Triage::Shaken && fighter.body == 0 && fighter.profile.body_max > 0
        {
            fighter.body = 1;
            self.note(Reason::RestGaveHit);
        }
        self.end_statuses(|it| it.status.lifted_by.contains(&Keyword::Rest));
    }
}

impl Field {
    /// Runs the clocks forward, each at its own time. Time never goes back.
    pub fn advance(&mut self, to: Timestamp) -> Vec<(Timestamp, Ruling)> {
        let mut fired = Vec::new();
        while let Some(&(due, timer, who)) = self.due.first().filter(|(due, ..)| *due <= to) {
            self.now = self.now.max(due);
            let mut rulings = Vec::new();
            if !self.rule(who, Involvement::Clock(timer), &mut rulings, |turn| {
                turn.fire(timer)
            }) {
                self.due.remove(0);
            }
            fired.extend(rulings.into_iter().map(|ruling| (self.now, ruling)));
        }
        self.now = self.now.max(to);
        fired
    }

    pub fn clock_is_running(&self) -> bool {
        !self.due.is_empty()
    }

    /// When the first of the running clocks runs out.
    pub fn next_due(&self) -> Option<Timestamp> {
        self.due.first().map(|&(at, ..)| at)
    }

    pub fn with_clocks_running(&self) -> impl Iterator<Item = CharacterId> {
        self.due.iter().map(|&(.., who)| who)
    }

    pub fn halt(&mut self, who: CharacterId) {
        self.rule(who, Involvement::Subject, &mut Vec::new(), |turn| {
            turn.fighter.halted = Some(turn.now);
        });
    }

    pub fn resume(&mut self, who: CharacterId) {
        let now = self.now;
        self.rule(who, Involvement::Subject, &mut Vec::new(), |turn| {
            turn.fighter.resume(now)
        });
    }
}
