//! Monster cards, to brief the crew from. Tracking one is a choice.

use rules_core::aon::CharacterId;
use rules_core::aon::field::FieldFact;
use rules_core::names::reading_order;

use rules_core::aon::skills::MonsterKind;
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{CatalogueRoute, FieldRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::FactButton;
use crate::widgets::aon::crew::monster_stats;
use crate::widgets::{Dock, Empty, Heading, Link};

#[component]
pub fn Monsters() -> Html {
    let store = use_campaign();
    let mut cards: Vec<_> = (store.catalogue.monsters.iter())
        .filter(|card| !card.retired)
        .collect();
    cards.sort_by(|a, b| reading_order(&a.name, &b.name));
    let tracked = &store.session.monsters;
    html! {
        <div class="stack">
            <Heading title="Monsters" back={FieldRoute::Board} />
            if cards.is_empty() {
                <Empty words="This campaign has no monster cards.">
                    <Link class="button" to={CatalogueRoute::Browse}>
                        { "Add one in the catalogue" }
                    </Link>
                </Empty>
            } else {
                <p class="muted">
                    { "Crew count their own hits. Track a monster only if you mean to log blows \
                       on it." }
                </p>
            }
            <div class="columns">
                for card in cards {
                    { stat_card(&store, card) }
                }
            </div>
            if !tracked.is_empty() {
                <Dock>
                    <FactButton label="Respawn all" fact={FieldFact::Respawn(tracked.clone())} />
                    <FactButton label="Stop tracking" fact={FieldFact::Leave(tracked.clone())} />
                    <Link class="button primary" to={FieldRoute::Board}>
                        { format!("Done ({})", tracked.len()) }
                    </Link>
                </Dock>
            }
        </div>
    }
}

fn stat_card(store: &Aon, card: &MonsterKind) -> Html {
    let track = |count: usize| {
        let card = card.clone();
        store.on(move |store| {
            let ids: Vec<_> = (0..count).map(|_| CharacterId(random::id())).collect();
            store.tell_field(store.arrival(store.spawn_from(&card, &ids), &ids));
        })
    };
    html! {
        <section class="card stack" aria-label={card.name.clone()}>
            <h2>{ &card.name }</h2>
            { monster_stats(&store.catalogue, card) }
            if store.session.is_on() {
                <div class="actions">
                    <button type="button" onclick={track(6)}>{ "Track six" }</button>
                    <button type="button" onclick={track(1)}>{ "Track one" }</button>
                </div>
            }
        </section>
    }
}
