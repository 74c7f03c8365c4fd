//! Ready-made calls, statuses and items to start from.

use rules_core::aon::club::StartFrom;
use rules_core::aon::control::Offer;
use rules_core::aon::skills::{Category, Example};
use yew::prelude::*;

use crate::routes::{self, CatalogueRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::{ChipGroup, use_data};

#[derive(Properties, PartialEq)]
pub struct ExamplesProps {
    pub list: Category,
}

#[component]
pub fn Examples(&ExamplesProps { list }: &ExamplesProps) -> Html {
    let (store, json) = (use_campaign(), use_data("club-examples.json"));
    let offers = use_memo((json.ok(), list), |(json, list)| {
        let examples = json.as_ref().and_then(|it| serde_json::from_str(it).ok());
        let examples: Vec<Example> = examples.unwrap_or_default();
        StartFrom::offers(&examples, *list)
    });
    let keys = offers.iter().cloned().map(|Offer { tap, label }| {
        let onclick = store.on(move |store| start_from(store, &tap, list));
        html! { <button type="button" {onclick}>{ label }</button> }
    });
    html! {
        if !offers.is_empty() {
            <ChipGroup label="Start from an example">{ for keys }</ChipGroup>
        }
    }
}

/// Goes on to the example's part in this list.
fn start_from(store: &Aon, tap: &StartFrom, list: Category) {
    let id = tap.id_in(&store.latest().catalogue, list);
    match (store.try_tap(tap), id) {
        (Err(fault), _) => store.toaster().say(fault),
        (Ok(()), Some(id)) => routes::go(CatalogueRoute::Item { list, id }),
        (Ok(()), None) => {}
    }
}
