//! Settling a death that is in doubt. However late that is done, the death keeps its date and cause.

use super::FieldEvent;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::Ruling;

impl Campaign {
    /// Whether "dead", said of them now, means a death that is already on record. Of someone who
    /// was spared and is playing again, it means a new one.
    pub(super) fn has_died(&self, who: CharacterId) -> bool {
        let session = &self.session;
        self.is_dead(who) || session.spared.contains_key(&who) && !session.party.contains(&who)
    }

    pub(super) fn confirm_death(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        match self.session.spared.get(&who) {
            Some(&death) if !self.is_dead(who) => self.field.restore_death(who, death, out),
            _ => self.field.confirm_death(who, out),
        }
        self.forget_sparing(who);
    }

    pub(super) fn keep_alive(&mut self, who: CharacterId, events: &mut Vec<FieldEvent>) {
        if self.is_dead(who) && !self.session.spared.contains_key(&who) {
            events.push(FieldEvent::StaysDead(who));
        }
        self.forget_sparing(who);
    }

    /// A living state is no answer, since whoever gave it may not have heard of the death.
    pub(super) fn forget_sparing_if_dead(&mut self, who: CharacterId) {
        if self.is_confirmed_dead(who) {
            self.forget_sparing(who);
        }
    }

    pub(crate) fn forget_sparing(&mut self, who: CharacterId) {
        if self.session.spared.contains_key(&who) {
            self.session_mut().spared.remove(&who);
        }
    }
}
