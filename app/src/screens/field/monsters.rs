//! The monster cards: to brief the crew from, and to make an unplanned encounter of.

use rules_core::aon::adventures::{Band, Briefing, Encounter, MonsterPicks, Unplanned};
use rules_core::aon::field::MonstersTap;
use rules_core::names::{reading_order, undirected};
use yew::prelude::*;

use crate::platform::random;
use crate::routes::{self, CatalogueRoute, FieldRoute};
use crate::store::{use_campaign, use_phone};
use crate::widgets::aon::OfferButton;
use crate::widgets::aon::crew::role_card;
use crate::widgets::{ChipGroup, Dock, Empty, Heading, Link, Toggle, use_draft};

#[component]
pub fn Monsters() -> Html {
    let (store, phone) = (use_campaign(), use_phone());
    let picks = use_draft("unplanned", MonsterPicks::default());
    let mut kinds: Vec<_> = (store.catalogue.monsters.iter())
        .filter(|kind| !kind.retired)
        .collect();
    kinds.sort_by_cached_key(|it| reading_order(&it.name));
    let keys = kinds.iter().map(|kind| {
        let (id, count) = (kind.id.clone(), picks.count_of(&kind.id));
        html! {
            <button type="button" class={(count > 0).then_some("picked")} data-repeats=""
                onclick={picks.edit(move |it, _| it.add(&id))}>
                { undirected(&kind.name) }
                if count > 0 {
                    <b class="figures">{ format!(" × {count}") }</b>
                }
            </button>
        }
    });
    let shown = kinds
        .iter()
        .filter(|it| picks.is_empty() || picks.count_of(&it.id) > 0);
    let monsters = shown.map(|it| Band {
        kind: it.id.clone(),
        count: picks.count_of(&it.id),
        respawns: 0,
    });
    let cards = Briefing::of(&Encounter {
        monsters: monsters.collect(),
        ..Encounter::default()
    });
    let offers = picks.offers(&store, phone.tracks_monsters(), random::id());
    let main = offers.len().checked_sub(1);
    let ondone = picks.submit(Some(()), |()| routes::replace(FieldRoute::Board));
    let (checked, is_on) = (phone.tracks_monsters(), store.session.is_on());
    html! {
        <div class="stack">
            <Heading title="Monsters" back={FieldRoute::Board}>
                if !picks.is_empty() {
                    <button type="button" class="quiet" onclick={picks.on_discard()}>{ "Start again" }</button>
                }
            </Heading>
            if kinds.is_empty() {
                <Empty words="Your club has no monster cards.">
                    <Link class="button" to={CatalogueRoute::Browse}>
                        { "Add one in the catalogue" }
                    </Link>
                </Empty>
            } else if is_on {
                <div class="monster-keys">
                    <ChipGroup label="Tap once for each monster">{ for keys }</ChipGroup>
                </div>
                if store.fight_clock().is_none() {
                    <Toggle label="Give each monster a tile, to log blows on it" {checked}
                        onchange={move |tracks| phone.set_tracks_monsters(tracks)} />
                }
            }
            <div class="actions">
                for offer in MonstersTap::offers(&store) {
                    <OfferButton<MonstersTap> {offer} />
                }
            </div>
            <div class="columns">
                for role in cards.roles(&store.catalogue, &store.field.rules) {
                    <div class="card">{ role_card(role) }</div>
                }
            </div>
            if main.is_some() {
                <Dock>
                    for (place, offer) in offers.into_iter().enumerate() {
                        <OfferButton<Unplanned> {offer} ondone={ondone.clone()}
                            class={classes!((Some(place) == main).then_some("primary"))} />
                    }
                </Dock>
            }
        </div>
    }
}
