//! Running figures. Each is a leaf of its own, so that a tick draws nothing else.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::{Timer, words};
use rules_core::aon::field::Figures;
use yew::prelude::*;

use crate::store::use_ticking_campaign;

pub fn figures(who: CharacterId, figures: Figures) -> Html {
    match figures {
        Figures::Running(timer) => html! { <TimeLeft {who} {timer} /> },
        Figures::Still(left) => html! { { left.to_string() } },
    }
}

#[derive(Properties, PartialEq)]
pub struct TimeLeftProps {
    pub who: CharacterId,
    pub timer: Timer,
}

#[component]
pub fn TimeLeft(&TimeLeftProps { who, timer }: &TimeLeftProps) -> Html {
    let left = use_ticking_campaign().field.left(who, timer);
    html! { { left.map(|it| it.to_string()).unwrap_or_default() } }
}

#[derive(Properties, PartialEq)]
pub struct ClocksProps {
    pub who: CharacterId,
    /// Those that the screen shows another way.
    #[prop_or_default]
    pub but: &'static [Timer],
}

/// Every clock that someone has, but for their statuses'.
#[component]
pub fn Clocks(&ClocksProps { who, but }: &ClocksProps) -> Html {
    let store = use_ticking_campaign();
    let clocks = (Timer::ALL.iter().copied())
        .filter(|timer| *timer != Timer::Status && !but.contains(timer))
        .filter_map(|timer| Some((timer, store.field.left(who, timer)?)));
    html! {
        <span class="badges">
            for (timer, left) in clocks {
                <span class="badge figures">{ format!("{} {left}", words::timer(timer)) }</span>
            }
        </span>
    }
}
