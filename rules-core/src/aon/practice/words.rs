//! A made-up situation, as the drill poses it.

use crate::aon::campaign::Campaign;
use crate::aon::combat::words::{location, status_line};
use crate::aon::stored::Triage;
use crate::phrases::counted;

use super::{Happening, SUBJECT, Situation};
use crate::aon::stored::Worn;

/// Who the character is, and then what happens to them.
pub fn question(situation: &Situation, before: &Campaign) -> [String; 2] {
    let (field, additions) = (&before.field, before.field.additions());
    let Some(them) = field.fighter(SUBJECT) else {
        return Default::default();
    };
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
        worn => format!(
            "{worn} armour with {} left",
            counted(them.armour, "hit", "hits")
        ),
    };
    let hits = counted(them.profile.body_max, "body hit", "body hits");
    let mut who = format!(
        "A character is {state}. They have {} of {hits}, and {armour}.",
        them.body
    );
    for borne in &them.statuses {
        who += &format!(" {}", status_line(additions, them, borne, field.now()));
    }
    let then = match &situation.then {
        Happening::Rest => "They sit down to rest.".into(),
        Happening::Wait(span) => format!("Out of the fight, {span} passes with nothing more done."),
        Happening::Call(call, at, reply) => {
            let at = additions
                .is_aimed(call)
                .then(|| format!(" to the {}", location(*at)));
            let reply = reply.map(|reply| format!(", and call “{reply}”"));
            let call = additions.shouted(call).to_uppercase();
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

/// Marks an answer in the drill.
pub fn verdict(answer: Triage, right: Triage) -> String {
    match answer == right {
        true => format!("Right: {right}."),
        false => format!("Not {answer}: {right}. This one will come back."),
    }
}
