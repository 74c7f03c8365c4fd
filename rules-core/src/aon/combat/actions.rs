//! What a character does besides calling: rest, rites, repair, last efforts and abilities.

use super::turn::Turn;
use super::{Field, Fighter, Length, Reason, Ruling, Switch, Timer};
use crate::aon::stored::{BaseCall, Harm, Location, Price, Uses};
use crate::aon::{CharacterId, SkillId};
use crate::time::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Rest,
    Run,
    /// A blow or parry with this arm that hits nobody tracked.
    Swing(Location),
    Repair,
    StartRite,
    DisruptRite,
    ContinueRite,
    Activate(SkillId),
    /// The character is the patient, since the medic may be unnamed.
    LetGo,
}

impl Fighter {
    /// Why the action would do nothing at all.
    pub fn refusal(&self, action: &Action) -> Option<Reason> {
        let unless = |allowed: bool, reason| (!allowed).then_some(reason);
        let on_break = self.has(Timer::RiteBreak);
        match action {
            _ if self.is_dead() => Some(Reason::AlreadyDead),
            Action::LetGo => unless(self.is_treated(), Reason::NotTreated),
            Action::DisruptRite => unless(self.has(Timer::Rite) && !on_break, Reason::NoRiteAtWork),
            Action::Rest if self.has(Timer::Rest) => Some(Reason::AlreadyResting),
            Action::Rest => unless(
                self.is_conscious() && !self.is_treated(),
                Reason::CannotRest,
            ),
            _ if !self.can_act() => Some(Reason::CannotAct),
            Action::Run => unless(self.ruined_legs() < 2, Reason::NoLegsToRun),
            Action::Swing(arm) => unless(
                arm.is_arm() && self.harm(*arm) != Harm::Severed,
                Reason::NoArmToSwing,
            ),
            Action::ContinueRite => unless(on_break, Reason::NoRiteOnBreak),
            Action::Activate(skill) => self.refusal_of_ability(skill),
            Action::Repair | Action::StartRite => None,
        }
    }

    fn refusal_of_ability(&self, skill: &SkillId) -> Option<Reason> {
        match self.ability(skill) {
            None => Some(Reason::NoSuchAbility),
            Some(slotted) if slotted.suspended => Some(Reason::AbilitySuspended),
            Some(slotted) if !self.has_use_left(slotted) => Some(Reason::AbilityUsedUp),
            Some(_) => self.is_locked_out().then_some(Reason::AbilityLockedOut),
        }
    }

    /// Whether a rest would begin, and harm neither them nor a patient.
    pub fn can_rest_safely(&self) -> bool {
        !self.condition.is_injured()
            && self.patient.is_none()
            && self.refusal(&Action::Rest).is_none()
    }

    /// The actions that would work and are worth entering, the most pressing first.
    pub fn offers(&self) -> Vec<Action> {
        let abilities = &self.profile.abilities;
        let has_daily = abilities
            .iter()
            .any(|slotted| matches!(slotted.ability.uses, Uses::Day(_)));
        let is_occupied = self.has(Timer::Rest) || self.patient.is_some();
        let [left, right] =
            Location::ARMS.map(|arm| (self.is_incapacitated_at(arm), Action::Swing(arm)));
        let worth_it = [
            (true, Action::LetGo),
            left,
            right,
            (self.ruined_legs() > 0 || is_occupied, Action::Run),
            (true, Action::ContinueRite),
            (true, Action::DisruptRite),
            (true, Action::Rest),
            (self.armour < self.profile.armour_max, Action::Repair),
            (has_daily && !self.has(Timer::Rite), Action::StartRite),
        ];
        (worth_it
            .into_iter()
            .filter_map(|(worth_it, action)| worth_it.then_some(action)))
        .chain(
            abilities
                .iter()
                .map(|slotted| Action::Activate(slotted.skill.clone())),
        )
        .filter(|action| self.refusal(action).is_none())
        .collect()
    }
}

impl Field {
    pub fn act(&mut self, who: CharacterId, action: &Action, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| match turn.fighter.refusal(action) {
            Some(reason) => turn.note(reason),
            None => turn.act(action),
        });
    }
}

impl Turn<'_> {
    fn act(&mut self, action: &Action) {
        if !matches!(action, Action::LetGo | Action::DisruptRite) {
            self.let_go();
        }
        match action {
            Action::LetGo => self.end_treatment(),
            Action::DisruptRite => self.break_rite(),
            Action::Rest => self.rest(),
            Action::Run => self.exert(self.fighter.ruined_legs() > 0, Reason::LastRun),
            Action::Swing(arm) => {
                self.exert(self.fighter.is_incapacitated_at(*arm), Reason::LastSwing)
            }
            Action::Repair => {
                self.note(Reason::Repaired);
                self.fighter.armour = self.fighter.profile.armour_max;
                self.break_rite();
            }
            Action::StartRite => {
                self.end_rite();
                self.turn_to_rite(Reason::RiteBegun);
                self.wind(Timer::Rite, Length::Rite);
            }
            Action::ContinueRite => {
                self.stop(Timer::RiteBreak);
                self.turn_to_rite(Reason::RiteContinued);
                self.let_run(Timer::Rite);
            }
            Action::Activate(skill) => self.activate(skill),
        }
    }

    fn rest(&mut self) {
        self.break_rite();
        self.leave_fight();
        if !self.fighter.condition.is_injured() {
            self.note(Reason::RestBegun);
            self.wind(Timer::Rest, Length::Rest);
        } else if self.rules.is_on(Switch::RestSparesInjured) {
            self.note(Reason::RestOnlyLeavesFight);
        } else {
            self.note(Reason::RestWorsens);
            self.note(Reason::WorsensAtOnce);
            self.worsen();
        }
    }

    fn exert(&mut self, is_last_effort: bool, reason: Reason) {
        self.disturb();
        if is_last_effort {
            self.note(reason);
            self.note(Reason::LastEffortIsNotDamage);
            self.fighter.mark(Location::Torso, Harm::Incapacitated);
        } else {
            self.note(Reason::Exerted);
        }
    }

    fn turn_to_rite(&mut self, reason: Reason) {
        self.note(reason);
        self.disturb();
        self.leave_fight();
    }

    fn activate(&mut self, skill: &SkillId) {
        self.fighter.spend_use(skill);
        self.note(Reason::AbilityUsed);
        self.disturb();
        self.pay_for(skill);
    }

    /// Gives a living user the ability's status, and then takes its price.
    pub fn pay_for(&mut self, skill: &SkillId) {
        let Some(slotted) = self
            .fighter
            .ability(skill)
            .filter(|_| !self.fighter.is_dead())
        else {
            return;
        };
        let (gives, price) = (slotted.ability.gives.clone(), slotted.ability.price);
        if let Some(status) = gives {
            self.give_by_id(&status);
        }
        if let Some(price) = price {
            self.pay(price);
        }
    }

    pub fn pay(&mut self, price: Price) {
        match price {
            Price::Call(call) if Price::CALLS.contains(&call) => {
                self.note(Reason::PriceIsACall);
                self.land(call, Location::Torso, false);
                self.note_if(call == BaseCall::Blast, Reason::KnockedDown);
            }
            Price::NoWeapon(seconds) => {
                self.lock_out(Timer::NoWeapon, seconds, Reason::PriceIsNoWeapon);
            }
            Price::NoAbilities(seconds) => {
                self.lock_out(Timer::NoAbilities, seconds, Reason::PriceIsNoAbilities);
            }
            Price::DeathCount if self.fighter.has(Timer::DeathCount) => {
                self.note(Reason::DeathCountRunsOn);
            }
            Price::DeathCount => {
                self.note(Reason::PriceIsADeathCount);
                self.wind(Timer::DeathCount, Length::Dying);
            }
            Price::Call(_) => {}
        }
    }

    /// The later end wins.
    fn lock_out(&mut self, timer: Timer, seconds: u32, reason: Reason) {
        let left = self.fighter.left(timer, self.now).unwrap_or(Span::ZERO);
        let length = left.max(Span::seconds(seconds.into()));
        if !length.is_zero() {
            self.note(reason);
            self.start(timer, length);
        }
    }
}
