//! What the pad offers, and the first line of its ruling.

use super::{action, field_fact, location};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, FieldFact, Offer};
use crate::aon::combat::Ruling;

/// The label of an offer's button.
pub fn offer(campaign: &Campaign, who: CharacterId, offer: &Offer) -> String {
    match offer {
        Offer::Act(act) => return action(campaign, who, act),
        Offer::Respawn => "Respawn",
        Offer::WasHelped => "Was helped",
        Offer::ConfirmDeath => "Confirm",
        Offer::Died => "Died",
        Offer::JoinFight => "Join the fight",
        Offer::LeaveFight => "Leave the fight",
    }
    .into()
}

/// What was entered and, if it had one subject, the triage in which it left them.
pub fn headline(campaign: &Campaign, fact: &FieldFact, ruling: Option<&Ruling>) -> String {
    let Some(ruling) = ruling else {
        return field_fact(campaign, fact) + ".";
    };
    let what = if let FieldFact::Call { call, .. } = fact {
        call.to_string().to_uppercase()
    } else if let FieldFact::Set { .. } = fact {
        "Set".into()
    } else {
        field_fact(campaign, fact)
    };
    match ruling.at {
        Some(at) => format!("{what}, {}: {}.", location(at), ruling.after),
        None => format!("{what}: {}.", ruling.after),
    }
}
