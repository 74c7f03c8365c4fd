//! Bandage, treat, cure and heal, on one living target.

use super::calls::Healing;
use super::turn::Turn;
use super::{Reason, Shout, Switch, Timer, Treatment};
use crate::aon::stored::{Harm, Reply, Stops, Triage};

impl Turn<'_> {
    pub fn take_healing(&mut self, healing: Option<Healing>, shout: &Shout, caller_can_act: bool) {
        self.note_if(shout.reply == Some(Reply::Negate), Reason::NegateIgnored);
        let Some(healing) = healing else { return };
        if self.fighter.is_stopped(Stops::Healing) {
            return self.note(Reason::HealingStopped);
        }
        let resisted = shout.reply == Some(Reply::Resist);
        self.note_if(resisted && healing != Healing::Treat, Reason::ResistIgnored);
        match healing {
            Healing::Cure => self.cure(),
            Healing::Heal => self.heal(),
            Healing::Treat | Healing::Bandage if !caller_can_act => {
                self.note(Reason::HealerCannotAct)
            }
            Healing::Treat => self.treat(shout),
            Healing::Bandage => self.bandage(),
        }
    }

    /// A medic's own bandage has already ended the treatment, on the caller's side.
    fn bandage(&mut self) {
        let reason = match self.fighter.condition {
            _ if self.fighter.is_treated() => Reason::BandagedUnderTreatment,
            Triage::Wounded => Reason::Bandaged,
            Triage::Fine | Triage::Shaken => return self.note(Reason::NothingToBandage),
            _ => return self.note(Reason::TooHurtToBandage),
        };
        self.note(reason);
        self.clear_injuries();
        self.enter(Triage::Shaken);
    }

    fn treat(&mut self, shout: &Shout) {
        if shout.by == Some(self.ruling.who) {
            return self.note(Reason::TreatingOneself);
        }
        if shout.reply == Some(Reply::Resist) {
            if self.fighter.is_conscious() {
                return self.note(Reason::Unwilling);
            }
            self.note(Reason::TooFarGoneToRefuse);
        }
        let ended_count = self.end_death_count();
        let medic = shout.by;
        let found_dying = match self.fighter.treatment {
            Some(old) if medic.is_some() && old.medic == medic => {
                return self.note_if(!ended_count, Reason::SameMedic);
            }
            Some(old) => {
                self.note(Reason::MedicTakesOver);
                old.found_dying
            }
            None if !self.fighter.condition.can_be_treated() => {
                return self.note_if(!ended_count, Reason::NothingToTreat);
            }
            None => {
                self.note(Reason::Treated);
                self.fighter.condition == Triage::Dying
            }
        };
        self.fighter.condition = Triage::Incapacitated;
        self.fighter.treatment = Some(Treatment { medic, found_dying });
        self.stop(Timer::Injury);
    }

    fn cure(&mut self) {
        let is_fine = self.fighter.condition == Triage::Fine;
        self.note(if is_fine {
            Reason::CureLeavesFine
        } else {
            Reason::Cured
        });
        self.fighter.body = self
            .fighter
            .body
            .saturating_add(1)
            .min(self.fighter.profile.body_max);
        self.mend(if is_fine {
            Triage::Fine
        } else {
            Triage::Shaken
        });
    }

    fn heal(&mut self) {
        self.note(Reason::Healed);
        self.fighter.body = self.fighter.profile.body_max;
        self.note_if(self.fighter.has_severed_arm(), Reason::ArmRestored);
        self.fighter.harms.fill(Harm::Sound);
        self.mend(Triage::Fine);
    }

    /// What cure and heal share.
    fn mend(&mut self, to: Triage) {
        self.clear_injuries();
        let was_dropped = self.stop(Timer::Drop);
        self.note_if(was_dropped, Reason::Woken);
        self.end_death_count();
        self.enter(to);
    }

    fn clear_injuries(&mut self) {
        self.note_if(self.fighter.condition.is_injured(), Reason::InjuriesCleared);
        self.note_if(self.fighter.has_severed_arm(), Reason::ArmStaysSevered);
        self.fighter.clear_injuries();
    }

    fn end_death_count(&mut self) -> bool {
        let ended = self.stop(Timer::DeathCount);
        self.note_if(ended, Reason::DeathCountEnded);
        ended
    }

    /// Ends any treatment that the fighter is getting, with no bandage tied.
    pub fn end_treatment(&mut self) {
        let Some(Treatment { found_dying, .. }) = self.fighter.treatment else {
            return;
        };
        if found_dying && self.rules.is_on(Switch::ReleaseAsFound) {
            self.note(Reason::ReleasedDying);
            self.enter(Triage::Dying);
        } else {
            self.note(Reason::Released);
            self.note(Reason::ReleasedWithFreshClock);
            self.enter(Triage::Incapacitated);
        }
    }
}
