//! A call from its caller to its targets.

use super::turn::Turn;
use super::{BaseCall, Call, Field, Location, Reason, Reply, Role, Ruling, Timer};
use crate::aon::CharacterId;
use crate::time::Span;

const BETWEEN_CALLS: Span = Span::seconds(1);

/// A call as it was made and answered.
#[derive(Clone, Copy, Debug)]
pub struct Shout<'a> {
    pub call: Call,
    pub on: &'a [CharacterId],
    pub at: Option<Location>,
    pub by: Option<CharacterId>,
    pub reply: Option<Reply>,
}

impl Field {
    /// The caller's side happens first, then each target's, in order and once each.
    pub fn call(&mut self, shout: Shout, out: &mut Vec<Ruling>) {
        let by = shout.by.filter(|&by| self.fighter(by).is_some());
        let shout = Shout { by, ..shout };
        let mut caller_can_act = true;
        if let Some(caller) = by {
            self.rule(caller, Role::Caller, out, &mut |turn| {
                caller_can_act = turn.fighter.can_act();
                turn.make_call(&shout);
            });
        }
        let mut reached = Vec::new();
        for &target in shout.on {
            if self.fighter(target).is_some()
                && let Err(place) = reached.binary_search(&target)
            {
                reached.insert(place, target);
                self.rule_on(target, out, &mut |turn| {
                    turn.take_call(&shout, caller_can_act)
                });
            }
        }
    }
}

impl Turn<'_> {
    fn make_call(&mut self, shout: &Shout) {
        let base = shout.call.base();
        self.warn_of_call(base);
        if self.fighter.is_dead() {
            return;
        }
        self.fighter.last_call = Some(self.now);
        if !base.heals() {
            self.join_fight();
        }
        self.disturb();
        let on_own_patient = self
            .fighter
            .patient
            .is_some_and(|who| shout.on.contains(&who));
        if !(base == BaseCall::Treat && on_own_patient) {
            self.let_go();
        }
    }

    fn warn_of_call(&mut self, base: BaseCall) {
        let fighter = &*self.fighter;
        let has_call = base.is_open_to_all() || fighter.profile.calls.contains(&base);
        let by_ability = !base.is_open_to_all() && fighter.has_ability_to_call(base);
        let locked_out = (base.is_weapon_damage() && fighter.has(Timer::NoWeapon))
            || (by_ability && fighter.has(Timer::NoAbilities));
        let too_soon = fighter
            .last_call
            .is_some_and(|last| self.now - last < BETWEEN_CALLS);
        self.note_if(!self.fighter.can_act(), Reason::CallerCannotAct);
        self.note_if(!has_call && !by_ability, Reason::CallerLacksCall);
        self.note_if(locked_out, Reason::CallerLockedOut);
        self.note_if(too_soon, Reason::CalledTooSoon);
    }

    fn take_call(&mut self, shout: &Shout, caller_can_act: bool) {
        // Even a blow on the dead shows that the fight was on.
        self.fought = !shout.call.base().heals();
        if self.fighter.is_dead() {
            return self.note(Reason::AlreadyDead);
        }
        self.note_if(shout.call.flavour.is_some(), Reason::FlavourIgnored);
        self.disturb();
        match shout.call.base().healing() {
            Some(healing) => self.take_healing(healing, shout, caller_can_act),
            None => self.take_combat_call(shout),
        }
    }
}
