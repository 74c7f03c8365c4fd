//! What the pad offers, and the first line of its ruling.

use super::{action, field_fact, used};
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::location;
use crate::aon::combat::{Ruling, Using};
use crate::aon::field::{Amendment, FieldFact, Offer};
use crate::aon::{CharacterId, SkillId};

/// The label of an offer's button.
pub fn offer(campaign: &Campaign, who: CharacterId, offer: &Offer) -> String {
    match offer {
        Offer::Act(act) => return action(campaign, who, act),
        Offer::UseItem(item, name) => {
            let additions = &campaign.catalogue.additions;
            return format!(
                "Use own {}: {}",
                additions.item_name(item),
                additions.spelling(name)
            );
        }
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
        campaign.catalogue.additions.shouted(call).to_uppercase()
    } else if let FieldFact::Set { .. } = fact {
        let at = ruling.at.map(|at| format!(" in the {}", location(at)));
        return format!("Now {}{}.", ruling.after, at.unwrap_or_default());
    } else {
        field_fact(campaign, fact)
    };
    match ruling.at {
        Some(at) => format!("{what}, {}: {}.", location(at), ruling.after),
        None => format!("{what}: {}.", ruling.after),
    }
}

/// The label of an amendment's button, given the state before the call.
pub fn amendment(campaign: &Campaign, amendment: &Amendment) -> String {
    let (who, using) = match amendment {
        Amendment::AnsweredBy(who, skill) => {
            return format!(
                "{} answers with {}",
                campaign.name_of(*who),
                uses_left(campaign, *who, skill)
            );
        }
        Amendment::MadeBy(who, using) => (*who, using),
    };
    let with = match using {
        None => String::new(),
        Some(Using::Ability(skill)) => format!(", {}", uses_left(campaign, who, skill)),
        Some(using @ Using::Item(item)) => {
            let left = campaign
                .field
                .fighter(who)
                .map_or(0, |them| them.carries(item));
            format!(", {} ({left} left)", used(campaign, using))
        }
    };
    format!("By {}{with}", campaign.name_of(who))
}

/// An ability's name and, if they are counted, its uses: "Smite (2 left)".
pub fn uses_left(campaign: &Campaign, who: CharacterId, skill: &SkillId) -> String {
    let name = campaign.catalogue.skill_name(skill);
    match campaign
        .field
        .fighter(who)
        .and_then(|them| them.uses(them.ability(skill)?))
    {
        Some((left, _)) => format!("{name} ({left} left)"),
        None => name.into(),
    }
}
