//! What the crew is told: an encounter's brief, and a card for each role.

use rules_core::aon::adventures::{Briefing, Role};
use rules_core::aon::combat::Rules;
use rules_core::aon::skills::Catalogue;
use rules_core::names::undirected;
use yew::prelude::*;

use crate::widgets::Terms;

pub fn role_card(role: Role) -> Html {
    html! {
        <div class="band">
            <strong>{ undirected(role.title) }</strong>
            <span class="badges">
                for phrase in role.stats {
                    <span class="badge">{ undirected(phrase) }</span>
                }
            </span>
            <p>{ undirected(role.brief) }</p>
            <Terms terms={role.terms} />
        </div>
    }
}

pub fn crew_brief(briefing: &Briefing, catalogue: &Catalogue, rules: &Rules) -> Html {
    let terms = briefing.staging();
    html! {
        <div class="stack crew-brief">
            <p class="as-typed">{ &briefing.brief }</p>
            if !terms.is_empty() {
                <Terms {terms} />
            }
            { for briefing.roles(catalogue, rules).into_iter().map(role_card) }
        </div>
    }
}
