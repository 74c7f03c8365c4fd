//! The pad's buttons. Most are the same after a ruling as before it, and are not drawn again.

use rules_core::aon::control::Offer;
use rules_core::aon::field::{CallKey, KeyKind, PadTap};
use rules_core::aon::stored::Triage;
use yew::prelude::*;

use crate::widgets::Chip;
use crate::widgets::aon::fighter::{TriageShape, short, triage_class};
use crate::widgets::aon::inputs::button;

#[derive(Properties, PartialEq)]
pub struct StateKeysProps {
    pub chosen: Option<Triage>,
    pub ontap: Callback<Triage>,
}

#[component]
pub fn StateKeys(StateKeysProps { chosen, ontap }: &StateKeysProps) -> Html {
    html! {
        <div class="states" role="group" aria-label="Set the state">
            for &triage in Triage::ALL {
                <button type="button" aria-label={triage.word()}
                    class={classes!(triage_class(triage), (*chosen == Some(triage)).then_some("chosen"))}
                    onclick={ontap.reform(move |_| triage)}>
                    <TriageShape {triage} />{ short(triage.word()) }
                </button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CallKeysProps {
    pub class: &'static str,
    pub keys: Vec<CallKey>,
    pub ontap: Callback<PadTap>,
}

#[component]
pub fn CallKeys(CallKeysProps { class, keys, ontap }: &CallKeysProps) -> Html {
    html! {
        <div class={*class}>
            for of in keys.iter().cloned() {
                <CallButton {of} {ontap} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CallButtonProps {
    of: CallKey,
    ontap: Callback<PadTap>,
}

#[component]
fn CallButton(CallButtonProps { of, ontap }: &CallButtonProps) -> Html {
    let Offer { tap, label } = of.offer.clone();
    let onclick = ontap.reform(move |_| tap.clone());
    let class = match of.kind {
        KeyKind::Aimed { is_chosen } => {
            return html! { <Chip chosen={is_chosen} {onclick}>{ label }</Chip> };
        }
        KeyKind::Friendly => Some("heals"),
        KeyKind::Hostile => None,
        KeyKind::Opener => Some("quiet"),
    };
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

#[derive(Properties, PartialEq)]
pub struct DoingKeysProps {
    pub offers: Vec<Offer<PadTap>>,
    pub ontap: Callback<PadTap>,
}

#[component]
pub fn DoingKeys(DoingKeysProps { offers, ontap }: &DoingKeysProps) -> Html {
    html! {
        <div class="chips">
            for offer in offers {
                { button(offer.clone(), ontap) }
            }
        </div>
    }
}
