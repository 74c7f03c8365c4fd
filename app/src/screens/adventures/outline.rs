//! One adventure: its encounters in order, and running, copying, printing and sending it.

use std::rc::Rc;
use std::sync::Arc;

use rules_core::aon::AdventureId;
use rules_core::aon::adventures::{
    Adventure, AdventureFile, Briefing, CopyAdventure, OutlineRow, OutlineTap, packing_list,
};
use rules_core::exchange::Message;
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{self, AdventureRoute, FieldRoute, SafetyRoute};
use crate::store::use_campaign;
use crate::widgets::aon::OfferButton;
use crate::widgets::aon::sharing::SendButtons;
use crate::widgets::{Dock, Empty, Heading, Link, RowWords, Section, Terms};

#[derive(Properties, PartialEq)]
pub struct OutlineProps {
    pub adventure: Arc<Adventure>,
}

#[component]
pub fn Outline(OutlineProps { adventure }: &OutlineProps) -> Html {
    let store = use_campaign();
    let id = adventure.id;
    let is_running = (store.adventures.running()).is_some_and(|(it, _)| it.id == id);
    let rows = OutlineRow::all(&store, adventure).into_iter().map(|row| {
        let button = row.offer.map(|offer| match offer.tap {
            OutlineTap::MoveEarlier(..) => html! {
                <button type="button" aria-label={offer.label} onclick={store.on_tap(offer.tap)}>
                    { "↑" }
                </button>
            },
            _ => html! { <OfferButton<OutlineTap> {offer} /> },
        });
        html! {
            <li key={row.encounter.0} class="encounter">
                <Link class="row" to={AdventureRoute::Encounter { id, which: row.encounter }}>
                    <RowWords title={row.title} detail={row.detail} />
                </Link>
                { button }
            </li>
        }
    });
    let (original, catalogue) = (adventure.clone(), store.catalogue.clone());
    let pack = move |()| {
        Rc::new(Message::Adventure(AdventureFile::of(&original, &catalogue).into()).pack())
    };
    let copy = store.on(move |store| {
        let (original, new_id) = (id, AdventureId(random::id()));
        store.tap(&CopyAdventure { original, new_id });
        routes::go(AdventureRoute::One { id: new_id });
    });
    let terms = packing_list(&Vec::from_iter(
        adventure.encounters.iter().map(Briefing::of),
    ));
    let ondone = Callback::from(|()| routes::go(FieldRoute::Encounter));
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
            if !terms.is_empty() {
                <Section title="Props to pack"><Terms {terms} /></Section>
            }
            <div class="actions">
                <Link class="button" to={AdventureRoute::CrewPack { id }}>{ "Crew pack" }</Link>
                <Link class="button" to={SafetyRoute::Site { id }}>{ "Safety at this site" }</Link>
                <button type="button" onclick={copy}>{ "Make a copy" }</button>
                <OfferButton<OutlineTap> offer={OutlineTap::shelve(&store, adventure)} />
                if let Some(offer) = OutlineTap::afresh(&store, adventure) {
                    <OfferButton<OutlineTap> {offer} ondone={ondone.clone()} />
                }
            </div>
            <Section title="For another club">
                <small>{ "It goes with your notes, and the monsters, calls and items it needs." }</small>
                <SendButtons name={adventure.name.clone()} {pack}
                    title={format!("An adventure: {}", adventure.name)} />
            </Section>
            <Dock>
                <Link class="button" to={AdventureRoute::NewEncounter { id }}>{ "New encounter" }</Link>
                if is_running {
                    <Link class="button primary" to={FieldRoute::Encounter}>{ "Open the brief" }</Link>
                } else if let Some(offer) = OutlineTap::begin(&store, adventure) {
                    <OfferButton<OutlineTap> {offer} class="primary" {ondone} />
                }
            </Dock>
        </div>
    }
}
