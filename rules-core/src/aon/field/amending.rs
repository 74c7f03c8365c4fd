//! What the pad offers to add to a call that has just been entered: who made it and with what, and
//! who answered it. The call counts at once, and an offer takes its place.

use super::FieldFact;
use crate::aon::campaign::Campaign;
use crate::aon::stored::{Call, Response, Using};
use crate::aon::{CharacterId, SkillId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    /// With nothing, if they can make the call as often as they like.
    MadeBy(CharacterId, Option<Using>),
    AnsweredBy(CharacterId, SkillId),
}

impl Amendment {
    pub fn applied_to(&self, call: &FieldFact) -> FieldFact {
        let mut amended = call.clone();
        if let FieldFact::Call {
            by,
            using,
            responses,
            ..
        } = &mut amended
        {
            match self.clone() {
                Self::MadeBy(who, with) => (*by, *using) = (Some(who), with),
                Self::AnsweredBy(who, skill) => responses.push((who, Response::Answer(skill))),
            }
        }
        amended
    }
}

impl Campaign {
    /// The offers for a call, given the state just before it.
    pub fn amendments(&self, fact: &FieldFact) -> Vec<Amendment> {
        let FieldFact::Call {
            call,
            on,
            by,
            using,
            reply,
            responses,
            ..
        } = fact
        else {
            return Vec::new();
        };
        let is_friendly = self.field.additions().is_friendly(call.name());
        let callers = match by {
            _ if using.is_some() => Vec::new(),
            Some(named) => vec![*named],
            None if is_friendly => self.on_field(),
            None => self.enemies_of(on),
        };
        let mut offers = Vec::new();
        for who in callers {
            self.offer_caller(
                who,
                call,
                by.is_none() && is_friendly && *on != [who],
                &mut offers,
            );
        }
        let has_replied = |who| reply.is_some() || responses.iter().any(|(other, _)| *other == who);
        for &who in on.iter().filter(|&&who| !is_friendly && !has_replied(who)) {
            for slotted in self
                .field
                .fighter(who)
                .iter()
                .flat_map(|them| them.answers_to(call))
            {
                offers.push(Amendment::AnsweredBy(who, slotted.skill.clone()));
            }
        }
        offers
    }

    /// The monsters if a player is among these, and otherwise the players.
    fn enemies_of(&self, targets: &[CharacterId]) -> Vec<CharacterId> {
        match targets.iter().all(|&who| self.is_monster(who)) {
            true => self.players_on_field(),
            false => self.session.monsters.clone(),
        }
    }

    /// A caller who spends nothing is worth naming only as someone else's healer.
    fn offer_caller(
        &self,
        who: CharacterId,
        call: &Call,
        is_worth_naming: bool,
        offers: &mut Vec<Amendment>,
    ) {
        let Some(them) = self.field.fighter(who).filter(|them| them.can_act()) else {
            return;
        };
        if is_worth_naming && them.profile.has_call(call.name()) {
            offers.push(Amendment::MadeBy(who, None));
        }
        for using in them.usable_for(call.name(), self.field.additions()) {
            offers.push(Amendment::MadeBy(who, Some(using)));
        }
    }
}
