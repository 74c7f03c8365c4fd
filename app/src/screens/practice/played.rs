//! How a made-up situation turns out.

use rules_core::aon::field::words;
use rules_core::aon::practice::{Ground, Played, SUBJECT};
use yew::prelude::*;

use crate::store::use_campaign_if_any;
use crate::widgets::Shared;
use crate::widgets::aon::fighter::{Hits, Reasons, TriageWord, Vitals};

/// The open campaign's rules, or else the usual ones.
#[hook]
pub fn use_ground() -> Ground {
    use_campaign_if_any()
        .map(|store| Ground::of(&store))
        .unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub struct PlayedProps {
    pub played: Shared<Played>,
}

/// The state that a situation ends in, and what to tell the player.
#[component]
pub fn Outcome(PlayedProps { played }: &PlayedProps) -> Html {
    html! {
        <div>
            if let Some(vitals) = played.after.field.fighter(SUBJECT).map(Vitals::of) {
                <div class="vitals"><TriageWord {vitals} /><Hits {vitals} /></div>
            }
            <p>{ words::advice(&played.after, SUBJECT).join(" ") }</p>
        </div>
    }
}

#[component]
pub fn Explanation(PlayedProps { played }: &PlayedProps) -> Html {
    html! {
        <div>
            for ruling in &played.rulings {
                <Reasons ruling={ruling.clone()} />
            }
            if played.rulings.is_empty() {
                <p>{ "No clock runs out in that time." }</p>
            }
        </div>
    }
}
