//! Resolving a combat call on one target, in the rule book's seven steps.

use super::turn::Turn;
use super::{Length, Reason, Shout, Switch, Timer};
use crate::aon::stored::{BaseCall, Harm, Keyword, Location, Reply, Triage};
use crate::time::Span;

const COMPULSION: Span = Span::seconds(30);

/// How far a blow's damage got.
#[derive(Clone, Copy)]
struct Reach {
    past_armour: bool,
    excess: bool,
}

impl Turn<'_> {
    /// Step 2 onwards, with the built-in call that is said or dealt, if any. Tells whether a blow
    /// got past ward and armour.
    pub fn take_combat_call(&mut self, dealt: Option<BaseCall>, shout: &Shout) -> bool {
        self.let_go();
        self.note_if(self.fighter.is_treated(), Reason::BlowEndsTreatment);
        self.end_treatment();

        let Some(base) = dealt else { return false };
        match (base, self.resists(base, shout.reply)) {
            (BaseCall::Mark, _) => self.take_mark(shout),
            (BaseCall::Slay, _) => self.take_slay(),
            (BaseCall::Cleave, true) => {
                self.note(Reason::CleaveResisted);
                return self.take_blow(BaseCall::Single, shout);
            }
            (BaseCall::Blast, resisted) => {
                self.take_blow(base, shout);
                self.note(if resisted {
                    Reason::FallResisted
                } else {
                    Reason::KnockedDown
                });
                return true;
            }
            (_, true) => self.note(Reason::Resisted),
            (BaseCall::Strikedown, _) => {
                self.note(Reason::KnockedDown);
                self.note(Reason::FallIsHarmless);
            }
            (BaseCall::Disarm, _) => self.note(Reason::Disarmed),
            (BaseCall::Repel, _) => self.compel(Timer::Repel, Timer::Attract, Reason::Repelled),
            (BaseCall::Attract, _) => self.compel(Timer::Attract, Timer::Repel, Reason::Attracted),
            (BaseCall::Drop, _) => {
                self.note(Reason::Dropped);
                self.wind(Timer::Drop, Length::Drop);
            }
            (
                BaseCall::Single
                | BaseCall::Double
                | BaseCall::Triple
                | BaseCall::Quad
                | BaseCall::Through
                | BaseCall::Cleave
                | BaseCall::Crush,
                _,
            ) => return self.take_blow(base, shout),
            // These go to `take_healing`.
            (BaseCall::Bandage | BaseCall::Treat | BaseCall::Cure | BaseCall::Heal, _) => {}
        }
        false
    }

    fn resists(&mut self, base: BaseCall, reply: Option<Reply>) -> bool {
        let called = reply == Some(Reply::Resist);
        if !base.can_be_resisted() {
            self.note_if(called, Reason::ResistIgnored);
            return false;
        }
        let resists = |call| self.fighter.profile.resists(&Keyword::Call(call));
        let passive = resists(base) || (base == BaseCall::Blast && resists(BaseCall::Strikedown));
        self.note_if(passive, Reason::AlwaysResists);
        called || passive
    }

    fn compel(&mut self, timer: Timer, opposite: Timer, reason: Reason) {
        self.note(reason);
        let replaced = self.stop(opposite);
        self.note_if(replaced, Reason::CompulsionReplaced);
        self.start(timer, COMPULSION);
    }

    fn take_mark(&mut self, shout: &Shout) {
        if self.fighter.is_armoured() {
            self.note(Reason::MarkTurned);
            let spent = self.fighter.armour == 0 && self.fighter.profile.armour_max > 0;
            self.note_if(spent, Reason::ArmouredThoughSpent);
        } else if self.rules.is_on(Switch::MarkTakesHitsOnly) {
            self.note(Reason::MarkHitsOnly);
            self.lose_body(1);
            self.shake();
        } else {
            self.note(Reason::MarkAsSingle);
            self.take_blow(BaseCall::Single, shout);
            let incapacitated = (self.ruling.reasons.iter())
                .any(|reason| matches!(reason, Reason::ExcessOnVitals | Reason::ExcessOnHurtLimb));
            self.note_if(incapacitated, Reason::MarkCanIncapacitate);
        }
    }

    fn take_slay(&mut self) {
        if !self.rules.is_on(Switch::SlayLeavesDying) {
            self.note(Reason::Slain);
            return self.enter(Triage::Dead);
        }
        self.note(Reason::SlayLeavesDying);
        if self.fighter.condition == Triage::Dying {
            self.enter(Triage::Dead);
        } else {
            self.fighter.mark(Location::Torso, Harm::Incapacitated);
            self.enter(Triage::Dying);
        }
    }

    fn take_blow(&mut self, base: BaseCall, shout: &Shout) -> bool {
        let at = self.locate(base, shout);
        let pierces = matches!(base, BaseCall::Through | BaseCall::Blast | BaseCall::Crush);
        self.land(base, at, !pierces)
    }

    /// Step 3.
    fn locate(&mut self, base: BaseCall, shout: &Shout) -> Location {
        let reason = match shout.at {
            _ if base == BaseCall::Blast => Reason::TorsoForBlast,
            _ if shout.call.is_mass() => Reason::TorsoForMass,
            None => Reason::TorsoByDefault,
            Some(Location::Head) if self.rules.is_on(Switch::HeadIsTorso) => Reason::TorsoForHead,
            Some(at) if self.fighter.harm(at) == Harm::Severed => Reason::TorsoForSeveredArm,
            Some(at) => return at,
        };
        self.note(reason);
        Location::Torso
    }

    /// Steps 4 to 7. Tells whether the blow got past ward and armour.
    pub fn land(&mut self, base: BaseCall, at: Location, armour_counts: bool) -> bool {
        self.ruling.at = Some(at);
        let reach = self.spend_hits(base, armour_counts);
        let severs = reach.past_armour && at.is_arm() && self.fighter.is_incapacitated_at(at);
        if severs && self.sever(at) {
            return true;
        }
        match self.injury(base, at, reach) {
            Some(harm) => self.injure(at, harm),
            None => self.shake(),
        }
        reach.past_armour
    }

    /// Step 4.
    fn spend_hits(&mut self, base: BaseCall, armour_counts: bool) -> Reach {
        let borrowed = matches!(base, BaseCall::Triple | BaseCall::Quad);
        self.note_if(borrowed, Reason::BorrowedDamage);
        if base == BaseCall::Crush {
            return Reach {
                past_armour: true,
                excess: false,
            };
        }
        let (mut damage, mut stopped) = (base.damage(), 0);
        if armour_counts {
            damage -= self.spend_wards(damage);
            stopped = damage.min(self.fighter.armour);
        }
        self.fighter.armour -= stopped;
        self.ruling.armour_lost = stopped;
        self.note_if(stopped > 0, Reason::ArmourTook);
        damage -= stopped;
        if damage == 0 {
            self.note(if stopped > 0 {
                Reason::ArmourHeld
            } else {
                Reason::WardHeld
            });
            return Reach {
                past_armour: false,
                excess: false,
            };
        }
        let left_over = damage - self.lose_body(damage);
        Reach {
            past_armour: true,
            excess: self.is_excess(base, left_over),
        }
    }

    /// Returns how many hits there were to lose.
    fn lose_body(&mut self, damage: u32) -> u32 {
        let lost = damage.min(self.fighter.body);
        self.fighter.body -= lost;
        self.ruling.body_lost = lost;
        self.note_if(lost > 0, Reason::BodyTook);
        lost
    }

    fn is_excess(&mut self, base: BaseCall, left_over: u32) -> bool {
        let took_last_hit = self.ruling.body_lost > 0 && self.fighter.body == 0;
        let overflow_is_lost = took_last_hit && self.rules.is_on(Switch::OverflowLost);
        if left_over > 0 && !overflow_is_lost {
            self.note_if(left_over > 1, Reason::InjuresOnce);
            return true;
        }
        if took_last_hit && self.rules.is_on(Switch::LastHitInjures) {
            self.note(Reason::LastHitInjures);
            return true;
        }
        if left_over > 0 {
            self.note(Reason::OverflowLost);
        } else if took_last_hit
            && !matches!(base, BaseCall::Through | BaseCall::Blast | BaseCall::Cleave)
        {
            self.note(Reason::LastHitSpares);
        }
        false
    }

    /// Step 5.
    fn injury(&mut self, base: BaseCall, at: Location, reach: Reach) -> Option<Harm> {
        let always_wounds = matches!(base, BaseCall::Through | BaseCall::Blast);
        let (reason, harm) = if base == BaseCall::Crush {
            self.note(Reason::CrushCostsNoHits);
            (Reason::Crushed, Harm::Incapacitated)
        } else if base == BaseCall::Cleave && reach.past_armour && at.is_limb() {
            self.note_if(self.ruling.body_lost == 0, Reason::CleavedWithNoHits);
            (Reason::Cleaved, Harm::Incapacitated)
        } else if reach.excess && !at.is_limb() {
            (Reason::ExcessOnVitals, Harm::Incapacitated)
        } else if reach.excess && self.fighter.harm(at) != Harm::Sound {
            (Reason::ExcessOnHurtLimb, Harm::Incapacitated)
        } else if always_wounds {
            (Reason::IgnoresArmour, Harm::Wounded)
        } else if reach.excess {
            (Reason::ExcessOnSoundLimb, Harm::Wounded)
        } else {
            return None;
        };
        self.note(reason);
        self.note_if(always_wounds, Reason::IgnoresArmour);
        Some(harm)
    }

    /// Step 6. Tells whether that is all.
    fn sever(&mut self, arm: Location) -> bool {
        let is_all = self.fighter.condition == Triage::Incapacitated
            && !self.fighter.is_incapacitated_at(Location::Torso);
        self.fighter.mark(arm, Harm::Severed);
        self.fighter.mark(Location::Torso, Harm::Incapacitated);
        self.note(Reason::Severed);
        self.note_if(is_all, Reason::SeveringIsAll);
        is_all
    }

    /// Step 7, with an injury.
    fn injure(&mut self, at: Location, harm: Harm) {
        self.fighter.mark(at, harm);
        let triage = match self.fighter.condition {
            Triage::Dying => {
                self.note(Reason::InjuredWhileDying);
                Triage::Dead
            }
            Triage::Incapacitated => {
                self.note(Reason::InjuredWhileIncapacitated);
                Triage::Dying
            }
            _ if harm == Harm::Wounded => Triage::Wounded,
            _ => Triage::Incapacitated,
        };
        self.change_to(triage);
    }

    /// Step 7, with none.
    fn shake(&mut self) {
        if self.ruling.body_lost > 0 && self.fighter.condition == Triage::Fine {
            self.note(Reason::Shaken);
            self.enter(Triage::Shaken);
        }
    }
}
