//! One item's form: checking it, saving it and retiring it.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::ClubFact;
use rules_core::aon::skills::{Definition, Part, words};
use rules_core::words::listed;
use yew::prelude::*;

use super::examples::Examples;
use super::item_fields::ItemFields;
use crate::routes::{self, CatalogueRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::{Alert, Dock, Form, Heading, TextField, use_draft};

const FAULTS_MAX: usize = 2;
const NAMES_MAX: usize = 6;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    /// Blank for a new item.
    pub saved: Definition,
}

#[component]
pub fn Editor(EditorProps { saved }: &EditorProps) -> Html {
    let store = use_campaign();
    let (list, is_new) = (saved.category(), saved.id().is_empty());
    let draft = use_draft(&format!("catalogue/{list}/{}", saved.id()), saved.clone());
    let checked = use_memo(
        (Definition::clone(&draft), store.revision()),
        |(draft, _)| {
            store.catalogue.checked(draft).map_err(|faults| {
                let after = store.catalogue.with(&[store.catalogue.finished(draft)]);
                let worded = faults
                    .iter()
                    .map(|it| (it.part == Part::Name, words::catalogue_fault(it, &after)));
                worded.collect::<Vec<_>>()
            })
        },
    );
    // A new item is not at fault until the first try at saving it.
    let faults = (*checked)
        .as_ref()
        .err()
        .filter(|_| !is_new || draft.was_refused());
    let faults = faults.map_or(&[][..], Vec::as_slice);
    let name_error = faults
        .iter()
        .find(|(is_name, _)| *is_name)
        .map(|it| it.1.clone());
    let onsubmit = {
        let (store, saved) = (store.clone(), saved.clone());
        draft.submit((*checked).clone().ok(), move |item| {
            routes::replace(CatalogueRoute::List { list });
            if item != saved {
                record(&store, item, "saved");
            }
        })
    };
    let mut flipped = saved.clone();
    flipped.set_retired(!saved.is_retired());
    let onretire = store.on(move |store| {
        routes::replace(CatalogueRoute::List { list });
        record(
            store,
            flipped.clone(),
            if flipped.is_retired() {
                "retired"
            } else {
                "is back"
            },
        );
    });
    let title = if is_new {
        format!("New {list}")
    } else {
        saved.name().to_owned()
    };
    html! {
        <div class="stack editor">
            <Form {onsubmit}>
                <Heading {title} back={CatalogueRoute::List { list }} />
                if let Some(words) = reach(saved, &store) {
                    <p class="muted">{ words }</p>
                }
                if is_new { <Examples {list} /> }
                <TextField label="Name" value={draft.name().to_owned()} error={name_error}
                    onchange={draft.edit(Definition::set_name)} />
                <ItemFields of={draft.whole()} />
                <Dock>
                    for (_, words) in faults.iter().take(FAULTS_MAX).cloned() {
                        <Alert {words} />
                    }
                    if *draft != *saved {
                        <button type="button" onclick={draft.on_discard()}>
                            { "Discard changes" }
                        </button>
                    } else if !is_new {
                        <button type="button" onclick={onretire}>
                            { if saved.is_retired() { "Bring back" } else { "Retire" } }
                        </button>
                    }
                    <button type="submit" class="primary">{ "Save" }</button>
                </Dock>
            </Form>
        </div>
    }
}

fn record(store: &Aon, item: Definition, happened: &str) {
    let happened = format!("{} {happened}.", item.name());
    store.tell(vec![ClubFact::Define(item).into()], happened);
}

/// Who and what an edit to a skill would reach.
fn reach(item: &Definition, campaign: &Campaign) -> Option<String> {
    let Definition::Skill(skill) = item else {
        return None;
    };
    let listed = |mut names: Vec<String>| {
        if names.len() > NAMES_MAX {
            let more = names.split_off(NAMES_MAX - 1).len();
            names.push(format!("{more} more"));
        }
        (!names.is_empty()).then(|| listed(names, "and"))
    };
    let holders = (campaign.people().into_iter())
        .filter(|(_, them)| them.skill_set.standing_if_held(&skill.id).is_some())
        .map(|(who, _)| campaign.name_of(who).to_owned());
    let opened = campaign
        .catalogue
        .opened_by(&skill.id)
        .map(|it| it.name.clone());
    let held = listed(holders.collect())
        .map(|names| format!("Held by {names}. Renaming or retiring it takes nothing from them."));
    let leads = listed(opened.collect()).map(|names| format!("Leads to {names}."));
    held.into_iter()
        .chain(leads)
        .reduce(|held, leads| format!("{held} {leads}"))
}
