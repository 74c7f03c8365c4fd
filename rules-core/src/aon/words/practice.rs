//! A made-up situation, as the drill poses it.

use super::{counted, location};
use crate::aon::combat::Fighter;
use crate::aon::practice::{Happening, Situation};
use crate::aon::profile::Worn;

/// Who the character is, and then what happens to them.
pub fn question(situation: &Situation, them: &Fighter) -> [String; 2] {
    let mut state = them.condition.to_string();
    if them.condition.is_injured() {
        state = format!(
            "{} at the {}",
            situation.triage,
            location(situation.hurt_at)
        );
    }
    if them.is_treated() {
        state += ", and now under treatment";
    }
    let armour = match them.profile.worn {
        Worn::None if them.armour == 0 => "no armour".into(),
        worn => format!("{worn} armour with {} left", counted(them.armour, "hit")),
    };
    let hits = counted(them.profile.body_max, "body hit");
    let who = format!(
        "A character is {state}. They have {} of {hits}, and {armour}.",
        them.body
    );
    let then = match situation.then {
        Happening::Rest => "They sit down to rest.".into(),
        Happening::Wait(span) => format!("Out of the fight, {span} passes with nothing more done."),
        Happening::Call(call, at, reply) => {
            let at = call.is_aimed().then(|| format!(" to the {}", location(at)));
            let reply = reply.map(|reply| format!(", and call “{reply}”"));
            let call = call.to_string().to_uppercase();
            match call.as_str() {
                "BANDAGE" | "TREAT" => format!("A newcomer calls {call} on them."),
                _ => format!(
                    "They take {call}{}{}.",
                    at.unwrap_or_default(),
                    reply.unwrap_or_default()
                ),
            }
        }
    };
    [who, then]
}
