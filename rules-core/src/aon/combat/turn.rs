//! One change to one fighter, with the steps that every kind of change shares.

use super::timer::Clock;
use super::{
    Additions, Death, Fight, Fighter, Involvement, Length, Reason, Rules, Ruling, Switch, Timer,
};
use crate::aon::stored::{Harm, Lasts, Location, Triage};
use crate::time::Timestamp;

pub(super) struct Turn<'a> {
    pub fighter: &'a mut Fighter,
    pub rules: &'a Rules,
    pub additions: &'a Additions,
    /// The halted instant, for a fighter under a halt.
    pub now: Timestamp,
    pub ruling: Ruling,
    /// Whether it said that they were fighting.
    pub fought: bool,
    /// Whether it was a sign of life in their fight.
    pub stirred: bool,
    /// Whether their statuses or items have changed since their maxima were worked out.
    pub kit_changed: bool,
}

impl Turn<'_> {
    pub fn note(&mut self, reason: Reason) {
        if !self.ruling.reasons.contains(&reason) {
            self.ruling.reasons.push(reason);
        }
    }

    pub fn note_if(&mut self, applies: bool, reason: Reason) {
        if applies {
            self.note(reason);
        }
    }

    /// Moves to another triage, which sets the injury clock afresh. Staying in one does not.
    pub fn change_to(&mut self, triage: Triage) {
        if self.fighter.condition != triage {
            self.enter(triage);
        }
    }

    /// Starts a triage from its beginning, with no treatment.
    pub fn enter(&mut self, triage: Triage) {
        self.fighter.condition = triage;
        self.fighter.treatment = None;
        self.fighter.death = None;
        if triage == Triage::Dead {
            self.die();
        } else {
            self.fighter.statuses_at_death.clear();
            self.wind_injury_clock();
        }
    }

    fn die(&mut self) {
        let by_clock = matches!(self.ruling.role, Involvement::Clock(_));
        self.fighter.death = Some(Death {
            at: self.now,
            by_clock,
            confirmed: !by_clock,
        });
        self.fighter.fight = None;
        self.fighter.clocks.fill(Clock::Off);
        let mut ended = self.end_statuses(|_| true);
        ended.retain(|it| matches!(it.status.lasts, Lasts::Day | Lasts::UntilLifted));
        self.fighter.statuses_at_death.extend(ended);
    }

    fn wind_injury_clock(&mut self) {
        let length = match self.fighter.condition {
            Triage::Wounded => Length::Wounded,
            Triage::Incapacitated => Length::Incapacitated,
            Triage::Dying => Length::Dying,
            _ => {
                self.stop(Timer::Injury);
                return;
            }
        };
        self.wind(Timer::Injury, length);
        if self.fight_holds_injury_clock() {
            self.hold(Timer::Injury);
        }
    }

    pub fn fight_holds_injury_clock(&self) -> bool {
        self.fighter.is_fighting() && self.fighter.condition != Triage::Dying
    }

    /// One stage worse, as when the injury clock runs out.
    pub fn worsen(&mut self) {
        if self.fighter.condition == Triage::Wounded {
            self.note(Reason::EveryWoundWorsens);
            for harm in &mut self.fighter.harms {
                if *harm == Harm::Wounded {
                    *harm = Harm::Incapacitated;
                }
            }
            // Only a correction by hand can leave someone wounded nowhere.
            if !self.fighter.harms.contains(&Harm::Incapacitated) {
                self.fighter.mark(Location::Torso, Harm::Incapacitated);
            }
        }
        if let Some(next) = self.fighter.condition.next_stage() {
            self.enter(next);
        }
    }

    pub fn join_fight(&mut self) {
        if self.fighter.is_dead() {
            return;
        }
        self.fought = true;
        if self.fighter.is_fighting() {
            return self.stir();
        }
        self.fighter.fight = Some(Fight {
            joined: self.now,
            last_stirred: self.now,
        });
        self.note(Reason::JoinsFight);
        self.disturb();
        if !self.fighter.has(Timer::Injury) || !self.fight_holds_injury_clock() {
            return;
        }
        if self.rules.is_on(Switch::FightPausesClock) {
            self.note(Reason::ClockPaused);
            self.hold(Timer::Injury);
        } else {
            self.note(Reason::ClockBackToFull);
            self.wind_injury_clock();
        }
    }

    pub fn stir(&mut self) {
        if let Some(fight) = &mut self.fighter.fight {
            fight.last_stirred = self.now;
            self.stirred = true;
        }
    }

    pub fn leave_fight(&mut self) {
        if self.fighter.fight.take().is_some() {
            self.note(Reason::LeavesFight);
            let was_held = self.let_run(Timer::Injury);
            self.note_if(was_held, Reason::ClockRuns);
            self.end_statuses(|it| it.status.lasts == Lasts::Fight);
        }
    }

    /// Loses a rest, and begins a break in a rite.
    pub fn disturb(&mut self) {
        self.lose_rest();
        self.break_rite();
    }

    pub fn lose_rest(&mut self) {
        let was_resting = self.stop(Timer::Rest);
        self.note_if(was_resting, Reason::RestLost);
    }

    /// Stops treating someone. The field then rules on the patient.
    pub fn let_go(&mut self) {
        let had_patient = self.fighter.patient.take().is_some();
        self.note_if(had_patient, Reason::LetsGo);
    }

    /// What follows from the state in which any change leaves a fighter.
    pub fn settle(&mut self) {
        self.set_status_clock();
        if !self.fighter.can_act() {
            self.let_go();
            let had_rite = self.end_rite();
            self.note_if(had_rite, Reason::RiteSpoiledByState);
        }
    }
}
