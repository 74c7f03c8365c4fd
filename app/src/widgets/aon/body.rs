//! The body diagram. The character faces the viewer, so their right is on the left.

use rules_core::aon::combat::{Fighter, words};
use rules_core::aon::stored::{Harm, Location, Triage};
use yew::prelude::*;

use super::fighter::{TriageShape, short, triage_class};

/// In reading order.
const PLACES: [Location; 6] = {
    use Location::*;
    [Head, RightArm, Torso, LeftArm, RightLeg, LeftLeg]
};

#[derive(Clone, Copy, PartialEq)]
pub struct BodyPart {
    at: Location,
    harm: Harm,
    /// What the chosen call would do there.
    preview: Option<&'static str>,
}

/// What the chosen call would do at each place.
pub type Previews = [&'static str; 6];

pub fn previews(preview: impl Fn(Location) -> &'static str) -> Previews {
    PLACES.map(preview)
}

pub fn body_parts(them: &Fighter, previews: Option<Previews>) -> [BodyPart; 6] {
    std::array::from_fn(|place| BodyPart {
        at: PLACES[place],
        harm: them.harm(PLACES[place]),
        preview: previews.map(|all| all[place]),
    })
}

#[derive(Properties, PartialEq)]
pub struct BodyProps {
    pub parts: [BodyPart; 6],
    /// Makes each part a button.
    #[prop_or_default]
    pub ontap: Option<Callback<Location>>,
}

#[component]
pub fn Body(BodyProps { parts, ontap }: &BodyProps) -> Html {
    html! {
        <div class="figure">
            for &part in parts {
                <Part {part} ontap={ontap.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PartProps {
    part: BodyPart,
    ontap: Option<Callback<Location>>,
}

#[component]
fn Part(PartProps { part, ontap }: &PartProps) -> Html {
    let BodyPart { at, harm, preview } = *part;
    let name = words::location(at);
    let drawn_as = match harm {
        Harm::Sound => None,
        Harm::Wounded => Some(Triage::Wounded),
        Harm::Incapacitated => Some(Triage::Incapacitated),
        Harm::Severed => Some(Triage::Dead),
    };
    let label = match preview {
        Some(preview) => format!("{name}, {harm}: {preview}"),
        None => format!("{name}, {harm}"),
    };
    let face = html! {
        <>
            <span>{ name }</span>
            if let Some(triage) = drawn_as {
                <b><TriageShape {triage} />{ short(harm.word()) }</b>
            }
            if let Some(preview) = preview {
                <em>{ short(preview) }</em>
            }
        </>
    };
    html! {
        <div class={classes!(at.word(), drawn_as.map(triage_class))}>
            if let Some(ontap) = ontap {
                <button type="button" class="part" aria-label={label}
                    onclick={ontap.reform(move |_| at)}>{ face }</button>
            } else {
                <div class="part" role="img" aria-label={label}>{ face }</div>
            }
        </div>
    }
}
