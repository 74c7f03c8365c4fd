//! Writing a fighter down in stored values, and taking them up again from those.

use super::timer::Clock;
use super::turn::Turn;
use super::{Borne, Death, Field, Fight, Fighter, Timer, Treatment};
use crate::aon::stored::{FieldState, Harm, Location};
use crate::aon::{CharacterId, StatusId};

impl Fighter {
    /// Each with its ward hits left.
    pub fn statuses_ended_by_death(&self) -> Vec<(StatusId, u32)> {
        let ended = self.statuses_at_death.iter();
        ended.map(|it| (it.status.id.clone(), it.ward)).collect()
    }

    pub fn field_state(&self) -> FieldState {
        let (mut running, mut held) = (Vec::new(), Vec::new());
        for (&timer, &clock) in Timer::ALL.iter().zip(&self.clocks) {
            match clock {
                Clock::Off => {}
                Clock::Due(due) => running.push((timer.into(), due)),
                Clock::Held(left) => held.push((timer.into(), left)),
            }
        }
        let harms = Location::ALL.iter().map(|&at| (at, self.harm(at)));
        let borne = |it: &Borne| (it.status.id.clone(), it.ward, it.due);
        FieldState {
            triage: self.condition,
            body: self.body,
            armour: self.armour,
            injuries: harms.filter(|&(_, harm)| harm != Harm::Sound).collect(),
            dead_unless_helped: self.is_dead_unless_helped(),
            fighting: self.is_fighting(),
            found_dying: self.treatment.map(|it| it.found_dying),
            medic: self.treatment.and_then(|it| it.medic),
            halted: self.halted,
            last_call: self.last_call,
            running,
            held,
            statuses: self.statuses.iter().map(borne).collect(),
            items: self.items.clone(),
            spent: self.spent.clone(),
        }
    }
}

impl Field {
    /// What a [`FieldState`] leaves out of a death: its time, and the lasting statuses that it ended.
    pub fn take_death(&mut self, who: CharacterId, death: Death, ended: &[(StatusId, u32)]) {
        self.rule_on(who, &mut Vec::new(), |turn| {
            let borne = |(id, ward): &(StatusId, u32)| {
                let (status, ward) = (turn.additions.status(id)?.clone(), *ward);
                Some(Borne {
                    status,
                    ward,
                    due: None,
                })
            };
            turn.fighter.statuses_at_death = ended.iter().filter_map(borne).collect();
            turn.fighter.death = turn.fighter.death.and(Some(death));
        });
    }

    /// For those who have only just been enlisted.
    pub fn take_field_states(&mut self, states: &[(CharacterId, FieldState)]) {
        let unsaid = &mut Vec::new();
        for (who, state) in states {
            self.rule_on(*who, unsaid, |turn| turn.take_field_state(state));
        }
        for (who, state) in states {
            let can_treat =
                |&medic: &CharacterId| self.fighter(medic).is_some_and(Fighter::can_act);
            let medic = state.medic.filter(can_treat);
            self.rule_on(*who, unsaid, |turn| {
                if let Some(treatment) = &mut turn.fighter.treatment {
                    treatment.medic = medic;
                }
            });
        }
    }
}

impl Turn<'_> {
    fn take_field_state(&mut self, state: &FieldState) {
        let (now, additions) = (self.now, self.additions);
        let borne = state.statuses.iter().filter_map(|&(ref id, ward, due)| {
            let status = additions.status(id)?.clone();
            Some(Borne { status, ward, due })
        });
        self.fighter.statuses = borne.collect();
        self.fighter.items.clone_from(&state.items);
        self.fighter.items.retain(|&(_, count)| count > 0);
        self.work_out_maxima();

        let them = &mut *self.fighter;
        them.condition = state.triage;
        them.body = state.body.min(them.profile.body_max);
        them.armour = state.armour.min(them.profile.armour_max);
        them.death = them.is_dead().then_some(Death {
            at: now,
            by_clock: state.dead_unless_helped,
            confirmed: !state.dead_unless_helped,
        });
        them.fight = state.fighting.then_some(Fight {
            joined: now,
            last_stirred: now,
        });
        them.treatment = state.found_dying.map(|found_dying| Treatment {
            medic: None,
            found_dying,
        });
        (them.halted, them.last_call) = (state.halted, state.last_call);
        them.spent.clone_from(&state.spent);
        for &(at, harm) in &state.injuries {
            them.mark(at, harm);
        }
        for &(name, due) in &state.running {
            them.clocks[Timer::from(name) as usize] = Clock::Due(due);
        }
        for &(name, left) in &state.held {
            them.clocks[Timer::from(name) as usize] = Clock::Held(left);
        }
    }
}
