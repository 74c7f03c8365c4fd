//! A button that closes or reopens a week.

use rules_core::aon::control::Offer;
use rules_core::aon::desk::{WeekOutcome, WeekTap};
use yew::prelude::*;

use crate::platform::page;
use crate::routes::{self, WeekRoute};
use crate::store::{Aon, use_campaign};

#[derive(Properties, PartialEq)]
pub struct WeekButtonProps {
    pub offer: Offer<WeekTap>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn WeekButton(WeekButtonProps { offer, class }: &WeekButtonProps) -> Html {
    let tap = offer.tap;
    let onclick = use_campaign().on(move |store| perform(store, tap));
    html! { <button type="button" class={class.clone()} {onclick}>{ &offer.label }</button> }
}

fn perform(store: &Aon, tap: WeekTap) {
    match store.change(|book| tap.perform(book)) {
        WeekOutcome::Warned {
            words,
            anyway: (label, tap),
        } => {
            page::start_at_top();
            let anyway = store.callback(move |store, ()| perform(store, tap));
            store.toaster().offer(words, label, anyway);
        }
        WeekOutcome::Closed(week) => {
            store.toaster().dismiss();
            routes::go(WeekRoute::Summary { week });
        }
        WeekOutcome::Said(said) => store.say(said),
        WeekOutcome::Reopened { words, closes } => {
            store.offer_put_back(words, closes);
            routes::replace(WeekRoute::Desk);
        }
    }
}
