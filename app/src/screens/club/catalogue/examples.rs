//! Ready-made calls, statuses and items to start from.

use rules_core::aon::club::ClubFact;
use rules_core::aon::skills::{Category, Example, words};
use rules_core::words::listed;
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
    let mut examples: Vec<Example> = json
        .ok()
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default();
    examples.retain(|example| example.definitions.iter().any(|it| it.category() == list));
    let keys = examples.iter().cloned().map(|example| {
        let title = example.title.clone();
        let onclick = store.on(move |store| start_from(store, &example, list));
        html! { <button type="button" {onclick}>{ title }</button> }
    });
    html! {
        if !examples.is_empty() {
            <ChipGroup label="Start from an example">{ for keys }</ChipGroup>
        }
    }
}

/// Adds whatever of it the catalogue lacks, and opens the part that belongs in this list.
fn start_from(store: &Aon, example: &Example, list: Category) {
    let catalogue = store.latest().catalogue;
    let adoption = catalogue.adopt(&example.definitions);
    if let Some(fault) = catalogue.faults_after(&adoption.new).first() {
        return store.toaster().say(words::catalogue_fault(
            fault,
            &catalogue.with(&adoption.new),
        ));
    }
    let names = listed(
        adoption.new.iter().map(|it| it.name().into()).collect(),
        "and",
    );
    if !adoption.new.is_empty() {
        let facts = adoption
            .new
            .iter()
            .map(|it| ClubFact::Define(it.clone()).into());
        store.tell(
            facts.collect(),
            format!("Added {names}, ready to use or change."),
        );
    }
    if let Some(it) = example.definitions.iter().rfind(|it| it.category() == list) {
        let id = adoption.id_here(it.kind(), it.id()).into();
        routes::go(CatalogueRoute::Item { list, id });
    }
}
