//! One adventure: its encounters in order, and running, copying, printing and sending it.

use std::rc::Rc;

use rules_core::aon::AdventureId;
use rules_core::aon::adventures::{AdventureFact, AdventureFile, Rewrite, Stage, words};
use rules_core::exchange::Message;
use rules_core::names::capitalised;
use yew::prelude::*;

use super::AdventureProps;
use crate::platform::random;
use crate::routes::{self, AdventureRoute, FieldRoute, PrintRoute};
use crate::screens::exchange::SendButtons;
use crate::store::use_campaign;
use crate::widgets::{Dock, Empty, Heading, Link, RowWords, Section};

#[component]
pub fn Outline(AdventureProps { adventure }: &AdventureProps) -> Html {
    let store = use_campaign();
    let id = adventure.id;
    let run = store
        .adventures
        .run
        .as_ref()
        .filter(|run| run.adventure == id);
    let button = |label: &str, fact: AdventureFact| {
        html! { <button type="button" onclick={store.on_tell_last(vec![fact.into()])}>{ label }</button> }
    };
    let rows = adventure.encounters.iter().enumerate().map(|(place, it)| {
        let stage = run.map_or(Stage::Waiting, |run| run.stage(it.id));
        let bands = it.monsters.iter().map(|band| words::band(&store.catalogue, band));
        let mut detail = Vec::from_iter((stage != Stage::Waiting).then(|| capitalised(stage.word())));
        detail.extend(bands.chain(words::crew_warning(adventure, it)));
        let earlier = AdventureFact::Edit(id, vec![adventure.swapping(place.saturating_sub(1))]);
        html! {
            <li key={it.id.0} class="encounter">
                <Link class="row" to={AdventureRoute::Encounter { id, which: it.id }}>
                    <RowWords title={format!("{}. {}", place + 1, it.name)} detail={detail.join(" · ")} />
                </Link>
                if matches!(stage, Stage::Done | Stage::Skipped) {
                    { button("Play it", AdventureFact::Mark(id, it.id, Stage::Waiting)) }
                } else if place > 0 {
                    <button type="button" aria-label={format!("Move {} earlier", it.name)}
                        onclick={store.on_tell_last(vec![earlier.into()])}>{ "↑" }</button>
                }
            </li>
        }
    });
    let (original, catalogue) = (adventure.clone(), store.catalogue.clone());
    let pack = move |()| {
        Rc::new(Message::Adventure(AdventureFile::of(&original, &catalogue).into()).pack())
    };
    let original = adventure.clone();
    let copy = store.on(move |store| {
        let id = AdventureId(random::id());
        store.tell_last(vec![store.copy_of(&original, id).into()]);
        routes::go(AdventureRoute::One { id });
    });
    let begin = store.on(move |store| {
        store.tell_last(vec![AdventureFact::Begin(id).into()]);
        routes::go(FieldRoute::Encounter);
    });
    let retire = AdventureFact::Edit(id, vec![Rewrite::Retired(!adventure.retired)]);
    html! {
        <div class="stack narrow">
            <Heading title={adventure.name.clone()} back={AdventureRoute::List}>
                <Link class="button quiet" to={AdventureRoute::Edit { id }}>{ "Edit" }</Link>
            </Heading>
            <p class="as-typed muted">{ &adventure.notes }</p>
            <ol class="rows">{ for rows }</ol>
            if adventure.encounters.is_empty() {
                <Empty words="It has no encounters yet. Add the first below." />
            }
            <div class="actions">
                <Link class="button" to={PrintRoute::Crew { id }}>{ "Crew sheet" }</Link>
                <button type="button" onclick={copy}>{ "Make a copy" }</button>
                if run.is_some() {
                    { button("Stop running it", AdventureFact::End(id)) }
                } else {
                    { button(if adventure.retired { "Bring back" } else { "Retire" }, retire) }
                }
            </div>
            <Section title="For another club">
                <small>{ "It goes with your notes, and the monsters, calls and items it needs." }</small>
                <SendButtons name={adventure.name.clone()} {pack}
                    title={format!("An adventure: {}", adventure.name)} />
            </Section>
            <Dock>
                <Link class="button" to={AdventureRoute::NewEncounter { id }}>{ "New encounter" }</Link>
                if run.is_some() {
                    <Link class="button primary" to={FieldRoute::Encounter}>{ "Open the brief" }</Link>
                } else if !adventure.encounters.is_empty() {
                    <button type="button" class="primary" onclick={begin}>{ "Run it" }</button>
                }
            </Dock>
        </div>
    }
}
