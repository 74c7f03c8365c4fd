//! Buttons that send an event.

use rules_core::tabletop::input::Field;
use rules_core::tabletop::{Event, Fact};
use yew::prelude::*;

use super::faults::use_faults;
use super::fields::Number;
use super::pages::Card;
use super::sitting::{Sending, Then, use_sitting};
use crate::store::use_phone;
use crate::widgets::{Notice, Part, Toggle};

#[derive(Properties, PartialEq)]
pub struct SendProps {
    pub label: AttrValue,
    pub event: Event,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub then: Then,
    #[prop_or_default]
    pub onsent: Callback<()>,
}

#[component]
pub fn Send(props: &SendProps) -> Html {
    let (at, faults) = (use_sitting(), use_faults());
    let sending = Sending {
        fact: Fact::of(props.event.clone()),
        then: props.then,
        onsent: props.onsent.clone(),
    };
    let onclick = move |_| {
        if faults.allow() {
            at.send(sending.clone());
        }
    };
    html! { <button type="button" class={props.class} {onclick}>{ &props.label }</button> }
}

/// A follow-up to the latest result, drawn only if the rules would take it.
#[component]
pub fn Offer(SendProps { label, event, .. }: &SendProps) -> Html {
    let at = use_sitting();
    html! {
        if at.allows(event.clone()) {
            <Send {label} event={event.clone()} then={Then::Show} />
        }
    }
}

/// A roll, beside the choice between the app's dice and real ones.
#[component]
pub fn RollButton(props: &SendProps) -> Html {
    let (at, _phone) = (use_sitting(), use_phone());
    let is_real = at.uses_real_dice();
    html! {
        <>
            <Toggle label="Real dice" checked={is_real}
                onchange={move |real| at.set_real_dice(real)} />
            <Send label={&props.label} event={props.event.clone()} class="primary" then={Then::Show}
                onsent={&props.onsent} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ForeseenProps {
    pub event: Event,
}

/// Says why the rules would refuse it, once no field is at fault.
#[component]
pub fn Foreseen(ForeseenProps { event }: &ForeseenProps) -> Html {
    let (at, faults) = (use_sitting(), use_faults());
    html! {
        if let Some(refusal) = at.refusal_of(event.clone()).filter(|_| faults.is_clear()) {
            <Notice words={refusal.to_string()} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct HealthCardProps {
    pub field: Field,
    /// The event that changes health by so much.
    pub change: Callback<i32, Event>,
    /// Further fields.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HealthCard(
    HealthCardProps {
        field,
        change,
        children,
    }: &HealthCardProps,
) -> Html {
    let amount = Part::of_state(use_state(|| 1));
    html! {
        <Card title="Health">
            <div class="fields">
                { children.clone() }
                <Number field={field.amount()} of={&amount} />
            </div>
            <div class="actions">
                <Send label="Harm" event={change.emit(-*amount)} />
                <Send label="Heal" event={change.emit(*amount)} />
            </div>
        </Card>
    }
}
