//! Running figures. Each is a leaf of its own, so that a tick draws nothing else.

use rules_core::aon::field::Figures;
use rules_core::time::Timestamp;
use yew::prelude::*;

use crate::store::use_ticking_campaign;

pub fn figures(figures: Figures) -> Html {
    match figures {
        Figures::Running(until) => html! { <Countdown {until} /> },
        Figures::Still(left) => html! { { left.to_string() } },
    }
}

#[derive(Properties, PartialEq)]
struct CountdownProps {
    until: Timestamp,
}

#[component]
fn Countdown(&CountdownProps { until }: &CountdownProps) -> Html {
    let now = use_ticking_campaign().field.now();
    html! { { (until - now).to_string() } }
}
