//! Where a character stands with a skill, and why.

use rules_core::aon::desk::Standing;
use yew::prelude::*;

pub fn standing_word(standing: &Standing) -> &'static str {
    match standing {
        Standing::Held => "Held",
        Standing::Suspended => "Suspended",
        Standing::Open => "Open",
        Standing::Locked(_) => "Locked",
    }
}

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
    html! { <span {class}>{ standing_word(standing) }</span> }
}
