//! What the pad offers, and the first line of its ruling.

use super::{action, field_fact, used, uses_left};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::Ruling;
use crate::aon::combat::words::location;
use crate::aon::field::{Amendment, Doing, FieldFact};
use crate::aon::stored::Using;

/// The label of its button.
pub fn doing(campaign: &Campaign, who: CharacterId, doing: &Doing) -> String {
    match doing {
        Doing::Act(act) => return action(campaign, who, act),
        Doing::UseItem(item, name) => {
            let additions = &campaign.catalogue.additions;
            return format!(
                "Use own {}: {}",
                additions.item_name(item),
                additions.spelling(name)
            );
        }
        Doing::Respawn => "Respawn",
        Doing::WasHelped => "Was helped",
        Doing::ConfirmDeath => "Confirm",
        Doing::Becomes(triage) => triage.word(),
        Doing::Died => "Died",
        Doing::KeepAlive => "Keep alive",
        Doing::JoinFight => "Join the fight",
        Doing::LeaveFight => "Leave the fight",
    }
    .into()
}

/// What was entered and, if it had one subject, their triage now. That may not be the ruling's,
/// since a price or a clock can follow it.
pub fn headline(campaign: &Campaign, fact: &FieldFact, ruling: Option<&Ruling>) -> String {
    let subject = ruling.and_then(|it| Some((it, campaign.field.fighter(it.who)?.triage())));
    let Some((ruling, triage)) = subject else {
        return field_fact(campaign, fact) + ".";
    };
    let what = if let FieldFact::Call { call, .. } = fact {
        campaign.catalogue.additions.shouted(call).to_uppercase()
    } else if let FieldFact::Set { .. } = fact {
        let at = ruling.at.filter(|_| ruling.after == triage);
        let at = at.map(|at| format!(" in the {}", location(at)));
        return format!("Now {triage}{}.", at.unwrap_or_default());
    } else {
        field_fact(campaign, fact)
    };
    match ruling.at {
        Some(at) => format!("{what}, {}: {triage}.", location(at)),
        None => format!("{what}: {triage}."),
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
