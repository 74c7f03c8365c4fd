//! Where a character stands with a skill.

use rules_core::aon::desk::Standing;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StandingBadgeProps {
    pub standing: Standing,
}

#[component]
pub fn StandingBadge(StandingBadgeProps { standing }: &StandingBadgeProps) -> Html {
    let class = match standing {
        Standing::Held => "badge held",
        Standing::Suspended => "badge bad",
        Standing::Open => "badge good",
        Standing::Locked(_) => "badge",
    };
    html! { <span {class}>{ standing.word() }</span> }
}
