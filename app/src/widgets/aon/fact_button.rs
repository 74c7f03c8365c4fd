//! A button that records one thing done in the field.

use rules_core::aon::field::FieldFact;
use yew::prelude::*;

use crate::store::use_campaign;

#[derive(Properties, PartialEq)]
pub struct FactButtonProps {
    pub fact: FieldFact,
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// It says what came of the fact, and offers Undo.
#[component]
pub fn FactButton(FactButtonProps { fact, label, class }: &FactButtonProps) -> Html {
    let (store, fact) = (use_campaign(), fact.clone());
    let onclick = store.on(move |store| store.tell_field(vec![fact.clone()]));
    html! { <button type="button" class={class.clone()} {onclick}>{ label }</button> }
}
