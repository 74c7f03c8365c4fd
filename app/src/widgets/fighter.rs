//! How a character's state is drawn: triage, pips, clocks, the body and a ruling's reasons.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::{Fighter, Harm, Location, Ruling, Timer, Triage};
use rules_core::aon::{CharacterId, words};
use rules_core::time::Span;
use yew::prelude::*;

use super::{reason, tag, text};

/// More hits than this are given as figures.
const PIPS_MAX: u32 = 6;

/// Sets `--state` to the triage's colour.
pub fn triage_class(triage: Triage) -> &'static str {
    [
        "is-fine",
        "is-shaken",
        "is-wounded",
        "is-incapacitated",
        "is-dying",
        "is-dead",
    ][triage as usize]
}

pub fn triage_shape(triage: Triage) -> Html {
    let path = match triage {
        Triage::Fine => "M8 2a6 6 0 100 12A6 6 0 008 2",
        Triage::Shaken => "M0 7l4-4 4 4 4-4 4 4v6l-4-4-4 4-4-4-4 4z",
        Triage::Wounded => "M8 1l8 14H0z",
        Triage::Incapacitated => "M8 0l8 8-8 8-8-8z",
        Triage::Dying => "M1 1h14l-5 7 5 7H1l5-7z",
        Triage::Dead => "M6 0h4v4h4v4h-4v8H6V8H2V4h4z",
    };
    html! { <svg class="shape" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}

/// The word, colour and shape together.
pub fn triage(them: &Fighter) -> Html {
    let word = match them.is_dead_unless_helped() {
        true => "dead unless helped",
        false => them.triage().word(),
    };
    let parts = vec![triage_shape(them.triage()), text("span", "", word)];
    tag(
        "span",
        triage_class(them.triage()),
        vec![tag("span", "triage", parts)],
    )
}

pub fn hits(them: &Fighter) -> Html {
    let (body, armour) = (them.profile.body_max, them.profile.armour_max);
    let armour = if armour > 0 {
        pips("armour", them.armour, armour)
    } else {
        Html::default()
    };
    tag("span", "hits", vec![pips("body", them.body, body), armour])
}

fn pips(kind: &'static str, left: u32, most: u32) -> Html {
    let pip = |full| tag("i", if full { "full" } else { "" }, Vec::new());
    let pips = match most {
        1..=PIPS_MAX => (0..most).map(|index| pip(index < left)).collect(),
        _ => vec![pip(left > 0), format!("{left}/{most}").into()],
    };
    let label = format!("{kind} {left} of {most}");
    html! { <span class={kind} role="img" aria-label={label}>{ for pips }</span> }
}

/// The clock that matters most: whichever will harm them first, and otherwise any other.
pub fn main_clock(campaign: &Campaign, who: CharacterId) -> Option<(Timer, Span)> {
    let them = campaign.field.fighter(who)?;
    let left = |timer| Some((timer, campaign.field.left(who, timer)?));
    match (left(Timer::Injury), left(Timer::DeathCount)) {
        (Some(injury), Some(count)) if them.is_running(Timer::Injury) && injury.1 < count.1 => {
            Some(injury)
        }
        (injury, count) => (count.or(injury).or(left(Timer::RiteBreak)))
            .or_else(|| Timer::ALL.iter().find_map(|&timer| left(timer))),
    }
}

/// Every clock that they have, named.
pub fn clocks(campaign: &Campaign, who: CharacterId, skipped: &[Timer]) -> Html {
    let each = Timer::ALL
        .iter()
        .filter(|timer| !skipped.contains(timer))
        .filter_map(|&timer| {
            let left = campaign.field.left(who, timer)?;
            Some(text(
                "span",
                "badge figures",
                &format!("{} {left}", words::timer(timer)),
            ))
        });
    tag("span", "badges", each.collect())
}

/// The character faces the viewer, so their right is on the left. `part` wraps what is drawn of
/// each location, and is given its name and state in words.
pub fn body(them: &Fighter, part: &dyn Fn(Location, String, Vec<Html>) -> Html) -> Html {
    use Location::*;
    let parts = [Head, RightArm, Torso, LeftArm, RightLeg, LeftLeg].map(|at| {
        let (name, harm) = (words::location(at), them.harm(at));
        let (class, shape) = match harm {
            Harm::Sound => ("", None),
            Harm::Wounded => ("is-wounded", Some(Triage::Wounded)),
            Harm::Incapacitated => ("is-incapacitated", Some(Triage::Incapacitated)),
            Harm::Severed => ("is-dead", Some(Triage::Dead)),
        };
        let mut drawn = vec![text("span", "", &name)];
        drawn.extend(shape.map(|shape| {
            tag(
                "b",
                "",
                vec![triage_shape(shape), short(harm.word()).into()],
            )
        }));
        let part = part(at, format!("{name}, {harm}"), drawn);
        tag("div", at.word(), vec![tag("div", class, vec![part])])
    });
    tag("div", "figure", parts.into())
}

/// For where the longest of the rules' words does not fit.
pub fn short(word: &str) -> &str {
    if word == "incapacitated" {
        "incap"
    } else {
        word
    }
}

/// Every reason for a ruling, each with whose rule it is and a link to it.
pub fn reasons(ruling: &Ruling) -> Html {
    let each = (ruling.reasons.iter()).map(|&why| {
        reason(
            &words::reason_in(ruling, why),
            why.authority(),
            why.section().word(),
        )
    });
    tag("ul", "reasons", each.collect())
}
