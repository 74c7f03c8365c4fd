//! The pad's buttons.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::FieldFact;
use rules_core::aon::combat::Triage;
use yew::prelude::*;

use super::state::{COMMON_CALLS, Chosen, Extra, Tap};
use crate::routes::FieldRoute;
use crate::widgets::fighter::{TriageShape, short, triage_class};
use crate::widgets::{Chip, Link};

#[derive(Properties, PartialEq)]
pub struct KeysProps {
    pub chosen: Chosen,
    pub ontap: Callback<Tap>,
}

#[component]
pub fn StateKeys(KeysProps { chosen, ontap }: &KeysProps) -> Html {
    let keys = Triage::ALL.iter().map(|&triage| {
        let is_chosen = *chosen == Chosen::State(triage);
        html! {
            <button type="button" aria-label={triage.word()}
                class={classes!(triage_class(triage), is_chosen.then_some("chosen"))}
                onclick={ontap.reform(move |_| Tap::State(triage))}>
                <TriageShape {triage} />{ short(triage.word()) }
            </button>
        }
    });
    html! { <div class="states" role="group" aria-label="Set the state">{ for keys }</div> }
}

#[component]
pub fn CallKeys(KeysProps { chosen, ontap }: &KeysProps) -> Html {
    let keys = COMMON_CALLS.map(|base| {
        let chosen = matches!(chosen, Chosen::Call(call) if call.base() == base);
        let onclick = ontap.reform(move |_| Tap::Call(base.into()));
        html! {
            if base.is_aimed() {
                <Chip {chosen} {onclick}>{ base.word() }</Chip>
            } else {
                <button type="button" class={base.heals().then_some("heals")} {onclick}>
                    { base.word() }
                </button>
            }
        }
    });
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
            <Link class="button quiet" to={FieldRoute::Correct { who }}>{ "Correct by hand" }</Link>
            <Link class="button quiet" to={FieldRoute::LogOf { who }}>{ "Log" }</Link>
        </div>
    }
}
