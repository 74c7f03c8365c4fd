//! The form kit's inputs, filled with what a control offers.

use rules_core::aon::control::Offer;
use rules_core::aon::field::{Menu, Tally};
use yew::prelude::*;

use crate::widgets::{Choice, Choices, Counter, Select, choosing};

/// For a tap that its screen takes, and not the store.
pub fn button<T: Clone + 'static>(Offer { tap, label }: Offer<T>, ontap: &Callback<T>) -> Html {
    html! { <button type="button" onclick={ontap.reform(move |_| tap.clone())}>{ label }</button> }
}

pub fn select<T: Clone + PartialEq + 'static>(menu: Menu<T>, ontap: &Callback<T>) -> Html {
    let (label, of) = choice(menu, ontap);
    html! { <Select {label} {of} /> }
}

pub fn choices<T: Clone + PartialEq + 'static>(menu: Menu<T>, ontap: &Callback<T>) -> Html {
    let (label, of) = choice(menu, ontap);
    html! { <Choices {label} {of} /> }
}

pub fn counter<T: Clone + 'static>(tally: Tally<T>, ontap: &Callback<T>) -> Html {
    let Tally {
        name,
        detail,
        count,
        most,
        fewer,
        more,
    } = tally;
    let onchange = ontap.reform(move |new| if new > count { &more } else { &fewer }.clone());
    html! { <Counter {name} {detail} {count} {most} {onchange} /> }
}

fn choice<T: Clone + PartialEq + 'static>(menu: Menu<T>, ontap: &Callback<T>) -> (String, Choice) {
    let options = menu
        .offers
        .into_iter()
        .map(|it| (it.tap, it.label))
        .collect();
    (
        menu.label,
        choosing::<T>(options, menu.chosen, ontap.clone()),
    )
}
