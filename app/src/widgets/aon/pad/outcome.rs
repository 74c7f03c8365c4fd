//! What to tell the player, and what the pad is waiting for.

use rules_core::aon::combat::Ruling;
use rules_core::aon::control::Offer;
use rules_core::aon::field::{PadTap, Readout};
use yew::prelude::*;

use crate::platform::page;
use crate::widgets::Chip;
use crate::widgets::aon::fighter::Reasons;
use crate::widgets::aon::inputs::button;

#[derive(Properties, PartialEq)]
pub struct OutcomeProps {
    pub prompt: AttrValue,
    pub readout: Option<Readout>,
    pub advice: Html,
    pub amendments: Vec<Offer<PadTap>>,
    pub undo: Option<Offer<PadTap>>,
    pub why: Option<Offer<PadTap>>,
    /// While their reasons are asked for. Each has the name of whom it is about.
    pub rulings: Option<Vec<(String, Ruling)>>,
    pub under_why: Html,
    pub ontap: Callback<PadTap>,
}

#[component]
pub fn Outcome(props: &OutcomeProps) -> Html {
    let ontap = &props.ontap;
    // Starting a fight by mistake resets every wound, so the way back must show without a scroll.
    let (late, amendments): (Vec<_>, Vec<_>) =
        (props.amendments.iter().cloned()).partition(|it| it.tap == PadTap::Late);
    html! {
        <div class="outcome">
            <div class="ruling">
                <div class="answers">
                    if let Some(Offer { tap, label }) = props.why.clone() {
                        <Chip chosen={props.rulings.is_some()} onclick={ontap.reform(move |_| tap.clone())}>
                            { label }
                        </Chip>
                    }
                    if let Some(offer) = props.undo.clone() {
                        { button(offer, ontap) }
                    }
                    for Offer { tap, label } in late {
                        <button type="button" class="late" onclick={ontap.reform(move |_| tap.clone())}>{ label }</button>
                    }
                </div>
                <div class="told">
                    <div role="status">
                        if let Some(readout) = &props.readout {
                            <strong>{ &readout.headline }</strong>
                            for line in &readout.lines {
                                <p class={line.warns.then_some("error")}>{ &line.words }</p>
                            }
                        }
                    </div>
                    if !amendments.is_empty() {
                        <div class="chips" role="group" aria-label="Add to the call">
                            for offer in amendments {
                                { button(offer, ontap) }
                            }
                        </div>
                    }
                    // It ticks, so it stays outside what a screen reader announces.
                    <div>{ props.advice.clone() }</div>
                    <p class="prompt">{ &props.prompt }</p>
                </div>
            </div>
            if let Some(rulings) = props.rulings.clone() {
                <Why {rulings}>{ props.under_why.clone() }</Why>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WhyProps {
    rulings: Vec<(String, Ruling)>,
    children: Html,
}

#[component]
fn Why(WhyProps { rulings, children }: &WhyProps) -> Html {
    let why = use_node_ref();
    use_effect_with(why.clone(), |why| {
        page::focus_soon(".why");
        why.cast().into_iter().for_each(page::reveal_soon);
    });
    html! {
        <div class="why" tabindex="-1" ref={why}>
            for (name, ruling) in rulings {
                if rulings.len() > 1 {
                    <h3>{ name }</h3>
                }
                <Reasons ruling={ruling.clone()} />
            }
            if rulings.is_empty() {
                <p class="muted">{ "No clock or injury changed." }</p>
            }
            { children.clone() }
        </div>
    }
}
