//! One item's form: checking it, saving it and retiring it.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::campaign::{Campaign, ClubFact};
use rules_core::aon::skills::{Catalogue, Definition, Fault, Part};
use rules_core::aon::words;
use rules_core::journal::JournalId;
use yew::prelude::*;

use super::form::{Draft, Form};
use super::{at, parts};
use crate::store::Aon;
use crate::widgets::{alert, button, dock, edit, form, heading, submit, tag, text, text_field};

thread_local! {
    /// The last item that was changed and not saved, as saved and as changed. Looking up another
    /// skill in mid-edit then loses nothing.
    static UNSAVED: RefCell<Option<(JournalId, Definition, Definition)>> = const { RefCell::new(None) };
}

fn unsaved(journal: JournalId, item: &Definition) -> Option<Definition> {
    let kept = UNSAVED.with_borrow(Clone::clone);
    kept.and_then(|(of, saved, changed)| (of == journal && saved == *item).then_some(changed))
}

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub store: Aon,
    /// As it is saved, or blank.
    pub item: Definition,
}

#[component]
pub fn Editor(EditorProps { store, item }: &EditorProps) -> Html {
    let is_new = item.id().is_empty();
    let draft = use_state(|| Draft {
        item: unsaved(store.id(), item).unwrap_or_else(|| item.clone()),
        checking: !is_new,
        picking: None,
    });
    let (journal, saved) = (store.id(), item.clone());
    use_effect_with(draft.item.clone(), move |changed| {
        if *changed != saved || unsaved(journal, &saved).is_some() {
            UNSAVED.set(Some((journal, saved, changed.clone())));
        }
    });
    let catalogue = &store.catalogue;
    let checked = draft.checking.then(|| ready(&draft.item, catalogue));
    let faults = use_memo((checked, store.revision()), |(checked, _)| {
        checked
            .as_ref()
            .map_or_else(Vec::new, |item| faults_in_words(item, catalogue))
    });
    let is_about_name = |(fault, _): &&(Fault, String)| fault.part == Part::Name;
    let name_error = faults
        .iter()
        .find(is_about_name)
        .map(|(_, words)| words.as_str());
    let fields = Form {
        draft: &draft,
        catalogue,
    };
    let rename = fields.on_item(Rc::new(|item, name| *item.common_mut().0 = name));
    let word = item.kind_word();
    let title = if is_new {
        format!("New {word}")
    } else {
        item.name().to_owned()
    };
    let mut children = vec![
        heading(&title, Some(at(word.into()))),
        holders(item, store)
            .map(|words| text("p", "muted", &words))
            .unwrap_or_default(),
        text_field("Name", draft.item.name(), name_error, rename),
        parts::of(&fields),
    ];
    let mut actions: Vec<Html> = (faults.iter().take(2))
        .map(|(_, words)| alert(words, Vec::new()))
        .collect();
    if draft.item != *item {
        let saved = item.clone();
        let discard = edit(&draft, move |draft, _| {
            (draft.item, draft.checking) = (saved.clone(), !is_new)
        });
        actions.push(button("Discard changes", "", discard));
    } else if !is_new {
        let label = if item.is_retired() {
            "Bring back"
        } else {
            "Retire"
        };
        let item = item.clone();
        actions.push(button(
            label,
            "",
            store.on(move |store| retire_or_bring_back(store, &item)),
        ));
    }
    actions.push(submit("Save"));
    children.push(dock(actions));
    let (store, saved, state) = (store.clone(), item.clone(), draft.clone());
    let onsubmit = move |()| save(&store, &saved, &state);
    tag(
        "div",
        "stack editor",
        vec![form(onsubmit.into(), children), fields.picker()],
    )
}

/// The draft as it would be recorded.
fn ready(draft: &Definition, catalogue: &Catalogue) -> Definition {
    let mut item = draft.clone();
    item.tidy();
    if item.id().is_empty() {
        item.set_id(&catalogue.free_id(item.kind(), item.name()));
    }
    item
}

fn faults_in_words(item: &Definition, catalogue: &Catalogue) -> Vec<(Fault, String)> {
    let edits = std::slice::from_ref(item);
    let after = catalogue.with(edits);
    let worded = |fault| {
        let words = words::catalogue_fault(&fault, &after);
        (fault, words)
    };
    catalogue
        .faults_after(edits)
        .into_iter()
        .map(worded)
        .collect()
}

fn save(store: &Aon, saved: &Definition, draft: &UseStateHandle<Draft>) {
    let item = ready(&draft.item, &store.catalogue);
    if !faults_in_words(&item, &store.catalogue).is_empty() {
        draft.set(Draft {
            checking: true,
            ..Draft::clone(draft)
        });
    } else if item == *saved {
        at(item.kind_word().into()).replace();
    } else {
        record(store, item, "saved");
    }
}

fn retire_or_bring_back(store: &Aon, saved: &Definition) {
    let mut item = saved.clone();
    *item.common_mut().2 ^= true;
    record(
        store,
        item,
        if saved.is_retired() {
            "is back"
        } else {
            "retired"
        },
    );
}

fn record(store: &Aon, item: Definition, happened: &str) {
    UNSAVED.set(None);
    at(item.kind_word().into()).replace();
    let happened = format!("{} {happened}.", item.name());
    store.tell(vec![ClubFact::Define(item).into()], happened);
}

/// Who and what an edit to a skill would reach.
fn holders(item: &Definition, campaign: &Campaign) -> Option<String> {
    let Definition::Skill(skill) = item else {
        return None;
    };
    let holding = campaign.roster().into_iter().filter(|(_, character)| {
        character.sheet.holds(&skill.id) || character.sheet.backgrounds.contains(&skill.id)
    });
    let names: Vec<String> = holding
        .map(|(_, character)| character.name.clone())
        .collect();
    let needing = campaign.catalogue.skills.values().filter(|other| {
        !other.retired
            && other
                .needs
                .iter()
                .flatten()
                .chain(&other.with)
                .any(|id| *id == skill.id)
    });
    let needing: Vec<String> = needing.map(|other| other.name.clone()).collect();
    let sentence = |names: Vec<String>, before: &str, after: &str| match names.len() {
        0 => String::new(),
        1..=6 => format!("{before} {}{after}", words::listed(names, "and")),
        count => format!(
            "{before} {} and {} more{after}",
            names[..5].join(", "),
            count - 5
        ),
    };
    let held = sentence(
        names,
        "Held by",
        ". Renaming or retiring it takes nothing from them. ",
    );
    Some(held + &sentence(needing, "Leads to", ".")).filter(|words| !words.is_empty())
}
