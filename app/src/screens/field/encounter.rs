//! Running an adventure: the strip above the tiles, and the crew's brief in large type.

use rules_core::aon::adventures::{Adventure, AdventureFact, Encounter, Run, Stage, words};
use yew::prelude::*;

use crate::routes::{self, AdventureRoute, FieldRoute};
use crate::store::{Aon, use_campaign, use_phone};
use crate::widgets::aon::crew::crew_brief;
use crate::widgets::{Dock, Empty, Heading, Link, RowWords, Terms, Toggle};

const TRACKING: &str = "encounter-monsters";

fn tracks_monsters(store: &Aon) -> bool {
    store.phone().setting(TRACKING).as_deref() != Some("untracked")
}

/// The one thing to do next. While a fight is on, that is in the dock.
fn next_step(store: &Aon, adventure: &Adventure, run: &Run) -> Html {
    let (label, facts) = match run.ahead(adventure).first() {
        None => ("Finish", vec![AdventureFact::End(adventure.id).into()]),
        Some(it) if run.stage(it.id) == Stage::Waiting => {
            let (id, it) = (adventure.id, Encounter::clone(it));
            let onclick = store.on(move |store| {
                store.tell_last(
                    store
                        .latest()
                        .start_encounter(id, &it, tracks_monsters(store)),
                );
                routes::replace(FieldRoute::Board);
            });
            return html! { <button type="button" class="primary" {onclick}>{ "Start" }</button> };
        }
        Some(_) if store.fight_clock().is_some() => return Html::default(),
        Some(it) if run.has_loot_to_give(it) => {
            return html! { <Link class="button primary" to={FieldRoute::Loot}>{ "Loot" }</Link> };
        }
        Some(it) => ("Next", store.finish_encounter(adventure.id, it)),
    };
    html! { <button type="button" class="primary" onclick={store.on_tell_last(facts)}>{ label }</button> }
}

/// Names this encounter and the next.
pub fn strip(store: &Aon) -> Html {
    let Some((adventure, run)) = store.adventures.running() else {
        return Html::default();
    };
    let (title, detail) = match run.ahead(adventure)[..] {
        [] => (&adventure.name, "No encounter is left".into()),
        [last] => (&last.name, "The last encounter".into()),
        [this, next, ..] => (&this.name, format!("Then: {}", next.name)),
    };
    html! {
        <section class="strip" aria-label="Encounter">
            <Link class="row" to={FieldRoute::Encounter}>
                <RowWords title={title.clone()} {detail} />
                <b>{ "Brief" }</b>
            </Link>
            { next_step(store, adventure, run) }
        </section>
    }
}

#[component]
pub fn Brief() -> Html {
    let (store, phone) = (use_campaign(), use_phone());
    let Some((adventure, run)) = store.adventures.running() else {
        return html! {
            <div class="stack">
                <Heading title="Encounter" back={FieldRoute::Board} />
                <Empty words="No adventure is being run.">
                    <Link class="button primary" to={AdventureRoute::List}>{ "Adventures" }</Link>
                </Empty>
            </div>
        };
    };
    let (id, encounter) = (adventure.id, run.ahead(adventure).first().copied());
    let about = encounter.map(|it| {
        let is_waiting = run.stage(it.id) == Stage::Waiting;
        let mut terms = vec![
            ("Notes".into(), it.notes.clone()),
            ("Loot".into(), words::loot(&store.catalogue, it)),
        ];
        terms.retain(|(_, text)| !text.is_empty());
        let skip = AdventureFact::Mark(id, it.id, Stage::Skipped);
        let ontrack = move |on| phone.set(TRACKING, if on { "tracked" } else { "untracked" });
        html! {
            <>
                <div class="large-type">{ crew_brief(&store.catalogue, adventure, it) }</div>
                if !terms.is_empty() {
                    <details><summary>{ "For the referee" }</summary><Terms {terms} /></details>
                }
                if is_waiting && !it.monsters.is_empty() {
                    <Toggle label="Give each monster a tile" checked={tracks_monsters(&store)}
                        onchange={ontrack} />
                }
                <div class="actions">
                    <Link class="button" to={AdventureRoute::Encounter { id, which: it.id }}>
                        { "Rate or change it" }
                    </Link>
                    if is_waiting {
                        <button type="button" onclick={store.on_tell_last(vec![skip.into()])}>
                            { "Skip it" }
                        </button>
                    }
                </div>
            </>
        }
    });
    let title = encounter.map_or(&adventure.name, |it| &it.name).clone();
    html! {
        <div class="stack narrow">
            <Heading {title} back={FieldRoute::Board} />
            { about.unwrap_or_else(|| html! { <Empty words="No encounter is left." /> }) }
            <div class="actions">
                <Link class="button" to={AdventureRoute::NewEncounter { id }}>{ "Make one up" }</Link>
                <Link class="button" to={AdventureRoute::One { id }}>{ "All encounters" }</Link>
            </div>
            <Dock>
                if store.session.is_on() {
                    <Link class="button" to={FieldRoute::Board}>{ "Back to the field" }</Link>
                    { next_step(&store, adventure, run) }
                } else {
                    <Link class="button primary" to={FieldRoute::Party}>{ "Start a session" }</Link>
                }
            </Dock>
        </div>
    }
}
