//! Where a character stands with a skill, and why.

use rules_core::aon::CharacterId;
use rules_core::aon::desk::Standing;
use rules_core::aon::skills::{Refusal, words};
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::ReasonItem;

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

#[derive(Properties, PartialEq)]
pub struct RefusalsProps {
    pub who: CharacterId,
    pub refusals: Vec<Refusal>,
}

/// Every reason, each with what would mend it and a link to its rule.
#[component]
pub fn Refusals(RefusalsProps { who, refusals }: &RefusalsProps) -> Html {
    let store = use_campaign();
    let items = refusals.iter().map(|refusal| {
        let why = words::refusal(&store.catalogue, refusal);
        let remedy = words::remedy(&store.catalogue, &store.remedy(*who, refusal));
        html! {
            <ReasonItem words={format!("{why} {remedy}")} authority={refusal.authority()}
                section={refusal.section()} />
        }
    });
    html! {
        if !refusals.is_empty() {
            <ul class="reasons">{ for items }</ul>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct FactsProps {
    /// Labelled sentences, such as a skill's mechanics.
    pub lines: Vec<(&'static str, String)>,
}

#[component]
pub fn Facts(FactsProps { lines }: &FactsProps) -> Html {
    const GRAVE: [&str; 4] = ["Cost", "Bars for good", "Barred for good", "Breaks"];
    html! {
        if !lines.is_empty() {
            <dl class="skill-facts">
                for (label, words) in lines {
                    <div class={GRAVE.contains(label).then_some("grave")}>
                        <dt>{ *label }</dt>
                        <dd>{ words }</dd>
                    </div>
                }
            </dl>
        }
    }
}
