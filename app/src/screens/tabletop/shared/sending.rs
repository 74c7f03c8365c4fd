//! The buttons for what a control offers.

use rules_core::tabletop::control::{Offer, Tap};
use rules_core::tabletop::input::Limit;
use yew::prelude::*;

use super::faults::use_faults;
use super::inputs::Number;
use super::pages::Subform;
use super::sitting::{Sending, use_sitting};
use crate::routes::TabletopRoute;
use crate::store::use_phone;
use crate::widgets::{Notice, Part, Toggle};

#[derive(Properties, PartialEq)]
pub struct SendProps {
    pub offer: Offer,
    #[prop_or_default]
    pub class: &'static str,
    /// The screen that follows, if not this one.
    #[prop_or_default]
    pub next: Option<TabletopRoute>,
    #[prop_or_default]
    pub onsent: Callback<()>,
}

#[component]
pub fn Send(props: &SendProps) -> Html {
    let (at, faults) = (use_sitting(), use_faults());
    let sending = Sending {
        tap: props.offer.tap.clone(),
        next: props.next,
        onsent: props.onsent.clone(),
    };
    let onclick = move |_| {
        if faults.allow() {
            at.send(sending.clone());
        }
    };
    html! { <button type="button" class={props.class} {onclick}>{ &props.offer.label }</button> }
}

#[derive(Properties, PartialEq)]
pub struct OffersProps {
    pub offers: Vec<Offer>,
}

/// Keyed, so that the focus on a button that goes does not pass to its neighbour.
#[component]
pub fn Offers(OffersProps { offers }: &OffersProps) -> Html {
    let button =
        |offer: &Offer| html! { <Send key={offer.label.as_str()} offer={offer.clone()} /> };
    offers.iter().map(button).collect()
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
            <Send offer={props.offer.clone()} class="primary" onsent={&props.onsent} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ForeseenProps {
    pub tap: Tap,
}

/// Says why the rules would refuse it, once no input is at fault.
#[component]
pub fn Foreseen(ForeseenProps { tap }: &ForeseenProps) -> Html {
    let (at, faults) = (use_sitting(), use_faults());
    html! {
        if let Some(refusal) = at.refusal_of(tap).filter(|_| faults.is_clear()) {
            <Notice words={refusal.to_string()} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct HealthFormProps {
    pub limit: Limit,
    /// What can be done with the amount that is typed.
    pub offers: Callback<i32, Vec<Offer>>,
    /// Further inputs.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HealthForm(props: &HealthFormProps) -> Html {
    let amount = Part::of_state(use_state(|| 1));
    html! {
        <Subform title="Health">
            <div class="fields">
                { props.children.clone() }
                <Number limit={props.limit.amount()} of={&amount} />
            </div>
            <div class="actions"><Offers offers={props.offers.emit(*amount)} /></div>
        </Subform>
    }
}
