//! The drawers behind the pad's "mass" and "more".

use std::sync::Arc;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::{Additions, words};
use rules_core::aon::control::Offer;
use rules_core::aon::field::{Pad, PadTap};
use yew::prelude::*;

use crate::widgets::aon::inputs::{button, choices, select};
use crate::widgets::{Chip, ChipGroup, Dock, Drawer, Form, TextInput, use_phone_draft};

pub fn mass_call(pad: &Pad, campaign: &Campaign, ontap: &Callback<PadTap>) -> Html {
    let calls = pad.mass_calls(campaign);
    html! {
        <>
            <ChipGroup label="Who was within 5 m, in the caller's arc?">
                for (Offer { tap, label }, chosen) in pad.within_reach(campaign) {
                    <Chip {chosen} onclick={ontap.reform(move |_| tap.clone())}>{ label }</Chip>
                }
            </ChipGroup>
            if calls.is_empty() {
                <p class="muted">{ "Pick at least one target." }</p>
            } else {
                <details>
                    <summary>{ "Replies" }</summary>
                    <div class="fields">
                        for menu in pad.responses(campaign) {
                            { select(menu, ontap) }
                        }
                    </div>
                </details>
                <ChipGroup label="Then the call">
                    for offer in calls {
                        { button(offer, ontap) }
                    }
                </ChipGroup>
            }
        </>
    }
}

pub fn more(pad: &Pad, campaign: &Campaign, ontap: &Callback<PadTap>) -> Html {
    html! {
        <>
            <div class="chips">
                for offer in pad.routine_doings(campaign) {
                    { button(offer, ontap) }
                }
            </div>
            <div class="fields">
                { select(pad.caller(campaign), ontap) }
                { select(pad.flavour(campaign), ontap) }
            </div>
            { choices(pad.reply(), ontap) }
            <TypedCall additions={campaign.catalogue.additions.clone()} {ontap} />
            <ChipGroup label="Or pick one">
                for offer in Pad::rare_calls(campaign) {
                    { button(offer, ontap) }
                }
            </ChipGroup>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TypedCallProps {
    additions: Arc<Additions>,
    ontap: Callback<PadTap>,
}

#[component]
fn TypedCall(TypedCallProps { additions, ontap }: &TypedCallProps) -> Html {
    let typed = use_phone_draft("typed-call", String::new());
    let call = additions.read_call(&typed);
    let call = call.map_err(|error| words::call_error(&error));
    let (error, ontap) = (typed.error(&call), ontap.clone());
    html! {
        <Form onsubmit={typed.submit(call.ok(), move |call| ontap.emit(PadTap::Call(call)))}>
            <TextInput label="Type another call" value={typed.to_string()} {error}
                onchange={typed.edit(|typed, text| *typed = text)} />
        </Form>
    }
}

#[derive(Properties, PartialEq)]
pub struct OverThePadProps {
    pub title: AttrValue,
    pub ontap: Callback<PadTap>,
    pub children: Html,
}

#[component]
pub fn OverThePad(props: &OverThePadProps) -> Html {
    let Offer { tap, label } = Pad::way_back();
    let onclose = props.ontap.reform(move |()| tap.clone());
    // The drawer that opens last is on top, and the pad's may be opening too.
    let is_due = use_state(|| false);
    use_effect_with(is_due.setter(), |is_due| is_due.set(true));
    if !*is_due {
        return Html::default();
    }
    html! {
        <Drawer title={&props.title} onclose={&onclose}>
            <div class="stack">
                { props.children.clone() }
                <Dock>
                    <button type="button" class="primary" onclick={onclose.reform(|_| ())}>
                        { label }
                    </button>
                </Dock>
            </div>
        </Drawer>
    }
}
