//! How a character's state is drawn: triage, pips and a ruling's reasons.

use rules_core::aon::combat::{Fighter, Ruling, words};
use rules_core::aon::stored::Triage;
use yew::prelude::*;

use super::reasons::ReasonItem;

/// More hits than this are given as figures.
const PIPS_MAX: u32 = 6;

/// What is shown of a fighter at a glance. It changes far less often than they do.
#[derive(Clone, Copy, PartialEq)]
pub struct Vitals {
    pub triage: Triage,
    pub dead_unless_helped: bool,
    /// Hits left, and at most.
    body: (u32, u32),
    armour: (u32, u32),
    ward: u32,
}

impl Vitals {
    pub fn of(them: &Fighter) -> Self {
        Self {
            triage: them.triage(),
            dead_unless_helped: them.is_dead_unless_helped(),
            body: (them.body, them.profile.body_max),
            armour: (them.armour, them.profile.armour_max),
            ward: them.ward(),
        }
    }
}

/// Sets `--state` to the triage's colour.
pub fn triage_class(triage: Triage) -> &'static str {
    match triage {
        Triage::Fine => "is-fine",
        Triage::Shaken => "is-shaken",
        Triage::Wounded => "is-wounded",
        Triage::Incapacitated => "is-incapacitated",
        Triage::Dying => "is-dying",
        Triage::Dead => "is-dead",
    }
}

/// For where the longest of the rules' words does not fit.
pub fn short(word: &str) -> &str {
    match word {
        "incapacitated" => "incap",
        word => word,
    }
}

/// A name as a start that may be cut short, and the end that tells it from similar names.
pub fn cut_name((start, end): &(String, String)) -> Html {
    html! {
        <strong class="cut-name">
            if !start.is_empty() {
                <span class="cut-first">{ start }</span>
            }
            <span>{ end }</span>
        </strong>
    }
}

#[derive(Properties, PartialEq)]
pub struct TriageShapeProps {
    pub triage: Triage,
}

#[component]
pub fn TriageShape(TriageShapeProps { triage }: &TriageShapeProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct VitalsProps {
    pub vitals: Vitals,
}

/// The word, colour and shape together.
#[component]
pub fn TriageWord(VitalsProps { vitals }: &VitalsProps) -> Html {
    let word = match vitals.dead_unless_helped {
        true => "dead unless helped",
        false => vitals.triage.word(),
    };
    html! {
        <span class={classes!("triage", triage_class(vitals.triage))}>
            <TriageShape triage={vitals.triage} />
            <span>{ word }</span>
        </span>
    }
}

#[component]
pub fn Hits(VitalsProps { vitals }: &VitalsProps) -> Html {
    let pip = |full: bool| html! { <i class={full.then_some("full")} /> };
    let pips = |kind: &'static str, (left, most): (u32, u32)| {
        html! {
            <span class={kind} role="img" aria-label={format!("{kind} {left} of {most}")}>
                if (1..=PIPS_MAX).contains(&most) {
                    { for (0..most).map(|index| pip(index < left)) }
                } else {
                    { pip(left > 0) }{ format!("{left}/{most}") }
                }
            </span>
        }
    };
    html! {
        <span class="hits">
            { pips("body", vitals.body) }
            if vitals.armour.1 > 0 {
                { pips("armour", vitals.armour) }
            }
            if vitals.ward > 0 {
                { pips("ward", (vitals.ward, vitals.ward)) }
            }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct ReasonsProps {
    pub ruling: Ruling,
}

/// Every reason for a ruling, each with whose rule it is and a link to it.
#[component]
pub fn Reasons(ReasonsProps { ruling }: &ReasonsProps) -> Html {
    html! {
        <ul class="reasons">
            for &why in &ruling.reasons {
                <ReasonItem words={words::reason_in(ruling, why)} authority={why.authority()}
                    section={why.section().word()} />
            }
        </ul>
    }
}
