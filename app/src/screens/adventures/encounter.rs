//! One encounter's form, with its rating.

use std::sync::Arc;

use rules_core::aon::EncounterId;
use rules_core::aon::adventures::{Adventure, Band, Encounter, EncounterTap, words};
use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::DefinitionKind;
use rules_core::limits::{MONSTERS_MAX, checked_name, checked_note};
use rules_core::names::reading_order;
use yew::prelude::*;

use super::rating::Rating;
use crate::platform::random;
use crate::routes::{self, AdventureRoute, FieldRoute, Route};
use crate::store::use_campaign;
use crate::widgets::{
    Count, Counter, Dock, Form, Heading, KeptDraft, Part, Section, Select, TextArea, TextInput,
    choosing, optional, use_edit,
};

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub adventure: Arc<Adventure>,
    /// Blank for a new one.
    pub saved: Encounter,
}

#[component]
pub fn Editor(EditorProps { adventure, saved }: &EditorProps) -> Html {
    let store = use_campaign();
    let (id, catalogue) = (adventure.id, &store.catalogue);
    let draft = use_edit(&format!("encounter/{id}/{}", saved.id), saved.clone());
    let is_new = adventure.encounter(saved.id).is_none();
    let back: Route = match store.adventures.running() {
        Some((it, _)) if it.id == id => FieldRoute::Encounter.into(),
        _ => AdventureRoute::One { id }.into(),
    };
    let ontap = store.callback({
        let back = back.clone();
        move |store, tap| {
            store.tap(&tap);
            routes::replace(back.clone());
        }
    });
    let saving = |as_new: bool| {
        let (sound, ontap) = (draft.check().ok(), ontap.clone());
        draft.submit(
            sound.map(|()| Encounter::clone(&draft)),
            move |mut edited| {
                if as_new {
                    edited.id = EncounterId(random::id());
                }
                ontap.emit(EncounterTap::Save(id, edited));
            },
        )
    };
    let (onsubmit, oncopy) = (saving(is_new), saving(true));
    let removal = EncounterTap::Remove(id, saved.id);
    let onremove = draft.submit(Some(removal), move |tap| ontap.emit(tap));
    let title = if is_new {
        "New encounter".into()
    } else {
        saved.name.clone()
    };
    let form = draft.whole();
    html! {
        <div class="stack editor">
            <Form {onsubmit}>
                <Heading {title} {back} />
                <KeptDraft ondiscard={draft.restored()} />
                { draft.clashes() }
                <div class="columns">
                    <div class="stack">
                        <TextInput label="Name" value={draft.name.clone()}
                            error={draft.error(&checked_name(&draft.name))}
                            onchange={draft.edit(|it, name| it.name = name)} />
                        { monsters(catalogue, &form.part(|it| &mut it.monsters)) }
                        if let Some(warning) = words::crew_warning(adventure, &draft) {
                            <p class="error">{ warning }</p>
                        }
                        if !draft.monsters.is_empty() {
                            <Rating monsters={draft.monsters.clone()} />
                        }
                    </div>
                    <div class="stack">
                        <TextArea label="Brief for the crew" value={draft.brief.clone()}
                            error={draft.error(&checked_note(&draft.brief))}
                            onchange={draft.edit(|it, brief| it.brief = brief)} />
                        <div class="fields">
                            <TextInput label="Place" value={draft.place.clone()}
                                error={draft.error(&checked_note(&draft.place))}
                                onchange={draft.edit(|it, place| it.place = place)} />
                            <Count label="Minutes (0 if not known)" range={0..=90} of={form.part(|it| &mut it.minutes)} />
                        </div>
                        <TextArea label="Props, one to a line" value={draft.props.clone()}
                            error={draft.error(&checked_note(&draft.props))}
                            onchange={draft.edit(|it, props| it.props = props)} />
                        <TextArea label="Notes for the referee" value={draft.notes.clone()}
                            error={draft.error(&checked_note(&draft.notes))}
                            onchange={draft.edit(|it, notes| it.notes = notes)} />
                        if !catalogue.additions.items.is_empty() { { loot(catalogue, &form) } }
                        if !is_new {
                            <div class="actions">
                                <button type="button" onclick={oncopy.reform(|_| ())}>
                                    { "Save as a copy" }
                                </button>
                                <button type="button" onclick={onremove.reform(|_| ())}>
                                    { "Remove" }
                                </button>
                            </div>
                        }
                    </div>
                </div>
                <Dock><button type="submit" class="primary">{ "Save" }</button></Dock>
            </Form>
        </div>
    }
}

/// A list of those that are not yet `listed`, which reports the id of one.
fn adder(
    label: &'static str,
    catalogue: &Catalogue,
    kind: DefinitionKind,
    listed: Vec<&str>,
    onchange: Callback<Option<String>>,
) -> Html {
    let mut offered = catalogue.definitions_of(kind);
    offered.retain(|it| !it.is_retired() && !listed.contains(&it.id()));
    offered.sort_by_cached_key(|it| reading_order(it.name()));
    let options = optional(
        "Choose…",
        offered.iter().map(|it| it.id().to_owned()),
        |id| catalogue.name_of(kind, &id),
    );
    // The key makes it afresh after each choice, showing none.
    html! { <Select key={listed.len()} {label} of={choosing(options, None::<String>, onchange)} /> }
}

fn monsters(catalogue: &Catalogue, bands: &Part<Vec<Band>>) -> Html {
    let name = |band: &Band| catalogue.name_of(DefinitionKind::Monster, band.kind.as_str());
    let onadd = bands.edit(|all, kind: Option<String>| {
        all.extend(kind.map(|kind| Band {
            kind: kind.as_str().into(),
            count: 1,
            respawns: 0,
        }));
    });
    let listed = bands.iter().map(|it| it.kind.as_str()).collect();
    let counters = bands.iter().enumerate().map(|(place, band)| {
        let onchange = bands.edit(move |all, count| {
            all[place].count = count;
            all.retain(|it| it.count > 0);
        });
        html! {
            <Counter name={name(band)} detail={words::band(catalogue, band)} count={band.count}
                most={MONSTERS_MAX as u32} {onchange} />
        }
    });
    html! {
        <Section title="Monsters">
            <ul class="rows">{ for counters }</ul>
            <div class="fields">
                for (place, band) in bands.iter().enumerate() {
                    <Count label={format!("Respawns of each {}", name(band))} range={0..=20}
                        of={bands.part(move |all| &mut all[place].respawns)} />
                }
                { adder("Add a monster", catalogue, DefinitionKind::Monster, listed, onadd) }
            </div>
        </Section>
    }
}

fn loot(catalogue: &Catalogue, form: &Part<Encounter>) -> Html {
    let onadd = form
        .edit(|it, item: Option<String>| it.loot.extend(item.map(|id| (id.as_str().into(), 1))));
    let listed = form.loot.iter().map(|it| it.0.as_str()).collect();
    let counts = form.loot.iter().enumerate().map(|(place, (item, count))| {
        let onchange = form.edit(move |it, count| {
            it.loot[place].1 = count;
            it.loot.retain(|&(_, count)| count > 0);
        });
        let label = catalogue.additions.item_name(item).to_owned();
        html! { <Count {label} range={0..=100} of={Part::new(*count, onchange)} /> }
    });
    html! {
        <Section title="Loot">
            <div class="fields">{ for counts }</div>
            { adder("Add an item", catalogue, DefinitionKind::Item, listed, onadd) }
        </Section>
    }
}
