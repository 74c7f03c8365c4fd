//! A button for something that a control offers.

use rules_core::aon::control::{Offer, Tap};
use yew::prelude::*;

use crate::store::use_campaign;

#[derive(Properties, PartialEq)]
pub struct OfferButtonProps<T: PartialEq> {
    pub offer: Offer<T>,
    #[prop_or_default]
    pub class: Classes,
    /// Called after the tap, to move to another screen.
    #[prop_or_default]
    pub ondone: Option<Callback<()>>,
}

/// A toast says what came of the tap, and offers Undo.
#[component]
pub fn OfferButton<T>(props: &OfferButtonProps<T>) -> Html
where
    T: Tap + Clone + PartialEq + 'static,
{
    let (tap, ondone) = (props.offer.tap.clone(), props.ondone.clone());
    let onclick = use_campaign().on(move |store| {
        store.tap(&tap);
        if let Some(ondone) = &ondone {
            ondone.emit(());
        }
    });
    html! {
        <button type="button" class={props.class.clone()} {onclick}>{ &props.offer.label }</button>
    }
}
