//! Starting, ending and halting the fight.

use yew::prelude::*;

use crate::routes;
use crate::routes::FieldRoute;
use crate::store::{Aon, use_ticking_campaign};
use crate::widgets::aon::FactButton;
use crate::widgets::{Dock, Link, Notice};

#[component]
pub fn FightDock() -> Html {
    let store = use_ticking_campaign();
    let halt = html! { <FactButton label="Halt" class="danger" fact={store.halt_all()} /> };
    html! {
        <Dock>
            if let Some(fact) = store.resume_all() {
                <strong>{ "Game halted" }</strong>
                <FactButton label="Resume" class="primary" {fact} />
            } else if let Some(fight) = store.fight_clock() {
                if fight.needs_reminder() {
                    <Notice words="Two quiet minutes. A fight left on holds every wound's clock.">
                        <div class="chips">
                            <FactButton label="Still on" fact={store.fight_goes_on()} />
                            <Link class="button" to={FieldRoute::EndFightEarlier}>
                                { "It ended earlier" }
                            </Link>
                        </div>
                    </Notice>
                }
                <strong class="figures">{ format!("Fight on {}", fight.length) }</strong>
                <button type="button" class="primary" onclick={store.on(end_fight)}>
                    { "End fight" }
                </button>
                { halt }
            } else {
                if let Some(fact) = store.rest_all().filter(|_| store.player.is_none()) {
                    <FactButton label="Rest all" {fact} />
                }
                <FactButton label="Start fight" class="primary" fact={store.start_fight()} />
                { halt }
            }
        </Dock>
    }
}

fn end_fight(store: &Aon) {
    store.tell_field(vec![store.end_fight()]);
    if store.player.is_none() {
        routes::go(FieldRoute::Battleboard);
    }
}

pub fn rarer_fight_choices(store: &Aon) -> Html {
    html! {
        if store.fight_clock().is_some() {
            <div class="actions">
                <Link class="button" to={FieldRoute::EndFightEarlier}>
                    { "End the fight earlier" }
                </Link>
                if store.fight_lacks_someone() {
                    <FactButton label="Everyone joins the fight" fact={store.start_fight()} />
                }
            </div>
        } else if store.player.is_none() && store.session.fight_ended.is_some() {
            <Link class="button" to={FieldRoute::Battleboard}>{ "Battleboard" }</Link>
        }
    }
}
