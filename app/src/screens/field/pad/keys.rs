//! The pad's buttons.

use std::sync::Arc;

use rules_core::aon::CharacterId;
use rules_core::aon::combat::additions::Additions;
use rules_core::aon::combat::{Keyword, Triage};
use rules_core::aon::field::FieldFact;
use yew::prelude::*;

use super::state::{COMMON_CALLS, Extra, Tap};
use crate::routes::FieldRoute;
use crate::widgets::aon::fighter::{TriageShape, short, triage_class};
use crate::widgets::{Chip, Link};

/// One row of them. The rest are under "more".
const CLUB_KEYS_MAX: usize = 4;

#[derive(Properties, PartialEq)]
pub struct StateKeysProps {
    pub chosen: Option<Triage>,
    pub ontap: Callback<Tap>,
}

#[component]
pub fn StateKeys(StateKeysProps { chosen, ontap }: &StateKeysProps) -> Html {
    state_keys(*chosen, &ontap.reform(Tap::State))
}

pub fn state_keys(chosen: Option<Triage>, onword: &Callback<Triage>) -> Html {
    let keys = Triage::ALL.iter().map(|&triage| {
        let is_chosen = chosen == Some(triage);
        html! {
            <button type="button" aria-label={triage.word()}
                class={classes!(triage_class(triage), is_chosen.then_some("chosen"))}
                onclick={onword.reform(move |_| triage)}>
                <TriageShape {triage} />{ short(triage.word()) }
            </button>
        }
    });
    html! { <div class="states" role="group" aria-label="Set the state">{ for keys }</div> }
}

#[derive(Properties, PartialEq)]
pub struct CallKeysProps {
    #[prop_or_default]
    pub additions: Arc<Additions>,
    pub chosen: Option<Keyword>,
    pub ontap: Callback<Tap>,
}

impl CallKeysProps {
    fn key(&self, name: Keyword) -> Html {
        let (chosen, word) = (
            self.chosen.as_ref() == Some(&name),
            self.additions.spelling(&name).to_owned(),
        );
        let (heals, call) = (self.additions.is_friendly(&name), name.into());
        let is_aimed = self.additions.is_aimed(&call);
        let onclick = self.ontap.reform(move |_| Tap::Call(call.clone()));
        html! {
            if is_aimed {
                <Chip {chosen} {onclick}>{ word }</Chip>
            } else {
                <button type="button" class={heals.then_some("heals")} {onclick}>{ word }</button>
            }
        }
    }
}

#[component]
pub fn ClubKeys(props: &CallKeysProps) -> Html {
    let names = props
        .additions
        .own_call_names()
        .into_iter()
        .take(CLUB_KEYS_MAX);
    html! { <div class="calls club">{ for names.map(|name| props.key(name)) }</div> }
}

#[component]
pub fn CallKeys(props: &CallKeysProps) -> Html {
    let (keys, ontap) = (
        COMMON_CALLS.map(|base| props.key(base.into())),
        &props.ontap,
    );
    let show = |extra| ontap.reform(move |_| Tap::Show(Some(extra)));
    html! {
        <div class="calls">
            { for keys }
            <button type="button" class="quiet" onclick={show(Extra::Mass)}>{ "mass" }</button>
            <button type="button" class="quiet" onclick={show(Extra::More)}>{ "more" }</button>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OfferKeysProps {
    pub who: CharacterId,
    /// What else applies to them now, with its words.
    pub offers: Vec<(FieldFact, String)>,
    /// Whether the club has any status or item.
    pub has_kit: bool,
    pub ontap: Callback<Tap>,
}

#[component]
pub fn OfferKeys(props: &OfferKeysProps) -> Html {
    let who = props.who;
    html! {
        <div class="chips">
            for (fact, words) in props.offers.iter().cloned() {
                <button type="button"
                    onclick={props.ontap.reform(move |_| Tap::Enter(fact.clone()))}>
                    { words }
                </button>
            }
            if props.has_kit {
                <Link class="button" to={FieldRoute::Kit { who }}>{ "Statuses and items" }</Link>
            }
            <Link class="button quiet" to={FieldRoute::Correct { who }}>{ "Correct by hand" }</Link>
            <Link class="button quiet" to={FieldRoute::LogOf { who }}>{ "Log" }</Link>
        </div>
    }
}
