//! The kinds of monster, to brief the crew from. Tracking one is a choice.

use rules_core::aon::MonsterKindId;
use rules_core::aon::field::{MonstersTap, Tracking};
use rules_core::names::reading_order;
use yew::prelude::*;

use super::inputs::button;
use crate::platform::random;
use crate::routes::{CatalogueRoute, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::aon::OfferButton;
use crate::widgets::aon::crew::monster_stats;
use crate::widgets::{Dock, Empty, Heading, Link};

#[component]
pub fn Monsters() -> Html {
    let store = use_campaign();
    let mut kinds: Vec<_> = (store.catalogue.monsters.iter())
        .filter(|kind| !kind.retired)
        .collect();
    kinds.sort_by_cached_key(|it| reading_order(&it.name));
    let offers = MonstersTap::offers(&store);
    html! {
        <div class="stack">
            <Heading title="Monsters" back={FieldRoute::Board} />
            if kinds.is_empty() {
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
                for kind in kinds {
                    <Kind id={kind.id.clone()} />
                }
            </div>
            if !offers.is_empty() {
                <Dock>
                    for offer in offers {
                        <OfferButton<MonstersTap> {offer} />
                    }
                    <Link class="button primary" to={FieldRoute::Board}>
                        { format!("Done ({})", store.session.monsters.len()) }
                    </Link>
                </Dock>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KindProps {
    id: MonsterKindId,
}

#[component]
fn Kind(KindProps { id }: &KindProps) -> Html {
    let store = use_campaign();
    let Some(kind) = store.catalogue.monster(id) else {
        return Html::default();
    };
    let (id, offers) = (id.clone(), Tracking::offers(&store));
    let ontrack = store.callback(move |store, tracking: Tracking| {
        store.tap(&tracking.of(id.clone(), random::id));
    });
    html! {
        <section class="card stack" aria-label={kind.name.clone()}>
            <h2>{ &kind.name }</h2>
            { monster_stats(&store.catalogue, kind) }
            if !offers.is_empty() {
                <div class="actions">
                    for offer in offers {
                        { button(offer, &ontrack) }
                    }
                </div>
            }
        </section>
    }
}
