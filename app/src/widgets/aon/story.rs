//! Moments from the chronicle.

use rules_core::aon::chronicle::{Moment, MomentKind};
use yew::prelude::*;

use crate::platform::clock;

#[derive(Properties, PartialEq)]
pub struct StoryProps {
    pub moments: Vec<Moment>,
}

/// Oldest first, down a line.
#[component]
pub fn Story(StoryProps { moments }: &StoryProps) -> Html {
    let is_grave = |kind| {
        matches!(
            kind,
            MomentKind::Death | MomentKind::Escape | MomentKind::Cost
        )
    };
    html! {
        <ol class="story">
            for it in moments {
                <li class={is_grave(it.kind).then_some("grave")}>
                    <small>{ format!("{} · {}", clock::day(it.at), it.kind) }</small>
                    <p class="as-typed">{ &it.words }</p>
                </li>
            }
        </ol>
    }
}
