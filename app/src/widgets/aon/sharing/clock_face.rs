//! A running clock, for asking which time is right.

use gloo_timers::callback::Interval;
use rules_core::time::Span;
use yew::prelude::*;

use crate::platform::clock;

#[derive(Properties, PartialEq)]
pub struct ClockTimeProps {
    /// From the phone's own clock.
    pub offset: Span,
}

#[component]
pub fn ClockTime(props: &ClockTimeProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(500, move || redraw.force_update()));
    let at = clock::now() + props.offset;
    html! { <><strong>{ clock::time_of_day(at) }</strong><small>{ clock::day(at) }</small></> }
}

#[derive(Properties, PartialEq)]
pub struct FaceProps {
    pub label: AttrValue,
    pub offset: Span,
    pub onclick: Callback<MouseEvent>,
}

/// A running clock, to tap if it is the right one.
#[component]
pub fn Face(props: &FaceProps) -> Html {
    html! {
        <button type="button" class="face" onclick={&props.onclick}>
            <span>{ &props.label }</span>
            <ClockTime offset={props.offset} />
        </button>
    }
}
