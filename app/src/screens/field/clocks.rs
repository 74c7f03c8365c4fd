//! Someone's lesser clocks, as badges.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::{Timer, words};
use yew::prelude::*;

use crate::store::use_ticking_campaign;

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
