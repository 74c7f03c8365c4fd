//! What to tell the player, and what the pad is waiting for.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::Ruling;
use rules_core::aon::control::Offer;
use rules_core::aon::field::{PadTap, Readout, words};
use yew::prelude::*;

use crate::platform::page;
use crate::screens::field::inputs::button;
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::Chip;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::fighter::Reasons;

#[derive(Properties, PartialEq)]
pub struct OutcomeProps {
    pub who: CharacterId,
    pub prompt: AttrValue,
    pub readout: Option<Readout>,
    pub amendments: Vec<Offer<PadTap>>,
    pub undo: Option<Offer<PadTap>>,
    pub why: Option<Offer<PadTap>>,
    /// While their reasons are asked for.
    pub rulings: Option<Vec<Ruling>>,
    pub ontap: Callback<PadTap>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Outcome(props: &OutcomeProps) -> Html {
    let ontap = &props.ontap;
    html! {
        <div class="outcome">
            <p class="prompt">{ &props.prompt }</p>
            <div class="ruling">
                <div class="told">
                    <div role="status">
                        if let Some(readout) = &props.readout {
                            <strong>{ &readout.headline }</strong>
                            for line in &readout.lines {
                                <p class={line.warns.then_some("error")}>{ &line.words }</p>
                            }
                        }
                    </div>
                    if !props.amendments.is_empty() {
                        <div class="chips" role="group" aria-label="Add to the call">
                            for offer in &props.amendments {
                                { button(offer.clone(), ontap) }
                            }
                        </div>
                    }
                    <Advice who={props.who} />
                </div>
                <div class="answers">
                    <button type="button" class="primary" onclick={props.onclose.reform(|_| ())}>
                        { "Done" }
                    </button>
                    if let Some(offer) = props.undo.clone() {
                        { button(offer, ontap) }
                    }
                    if let Some(Offer { tap, label }) = props.why.clone() {
                        <Chip chosen={props.rulings.is_some()} onclick={ontap.reform(move |_| tap.clone())}>
                            { label }
                        </Chip>
                    }
                </div>
            </div>
            if let Some(rulings) = props.rulings.clone() {
                <Why {rulings} />
            }
        </div>
    }
}

/// It ticks, so it stays outside what a screen reader announces.
#[component]
fn Advice(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    html! { <p class="figures">{ words::advice(&store, who).join(" ") }</p> }
}

#[derive(Properties, PartialEq)]
struct WhyProps {
    rulings: Vec<Ruling>,
}

#[component]
fn Why(WhyProps { rulings }: &WhyProps) -> Html {
    let store = use_campaign();
    use_effect_with((), |()| page::focus_soon(".why"));
    html! {
        <div class="why" tabindex="-1">
            for ruling in rulings {
                if rulings.len() > 1 {
                    <h3>{ store.name_of(ruling.who) }</h3>
                }
                <Reasons ruling={ruling.clone()} />
            }
            if rulings.is_empty() {
                <p class="muted">{ "No clock or injury changed." }</p>
            }
        </div>
    }
}
