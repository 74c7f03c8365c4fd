//! Why something was ruled or refused, with a link to the rule.

use rules_core::aon::skills::{Refusal, words};
use rules_core::aon::{Authority, CharacterId};
use rules_core::names::undirected;
use yew::prelude::*;

use crate::routes::RulesRoute;
use crate::store::{use_campaign, use_campaign_if_any};
use crate::widgets::Link;

#[derive(Properties, PartialEq)]
pub struct ReasonItemProps {
    pub words: AttrValue,
    pub authority: Authority,
    /// Where Aon's rule book has it.
    pub section: AttrValue,
}

/// An item of a `ul.reasons`: why something was ruled or refused, and whose rule that is.
#[component]
pub fn ReasonItem(props: &ReasonItemProps) -> Html {
    let is_referee = use_campaign_if_any().is_some_and(|store| !store.is_a_players());
    let whose = match props.authority {
        Authority::ProjectRuling if is_referee => "◆ Project ruling",
        Authority::Source | Authority::ProjectRuling => "Rule",
        Authority::HouseRule => "House rule",
    };
    html! {
        <li>
            <span>{ undirected(&*props.words) }</span>
            <Link class="authority" to={RulesRoute::aon(&props.section)}>{ whose }</Link>
        </li>
    }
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
