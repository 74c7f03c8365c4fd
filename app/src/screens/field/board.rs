//! Field: today's party as tiles, the most urgent clock, and the fight.

use yew::prelude::*;

use super::encounter::strip;
use super::fight::{FightDock, rarer_fight_choices};
use super::heading::HeadingInPlay;
use super::pad::PadDrawer;
use super::tiles::{Tiles, banner};
use crate::routes::{AdventureRoute, FieldRoute};
use crate::store::use_ticking_campaign;
use crate::widgets::aon::DeathsInDoubt;
use crate::widgets::{Empty, Link};

#[component]
pub fn Board() -> Html {
    let store = use_ticking_campaign();
    let open = use_state(|| None);
    let onopen = use_callback(open.setter(), |who, open| open.set(Some(who)));
    let onclose = use_callback(open.setter(), |(), open| open.set(None));
    html! {
        <div class="stack field-screen">
            <div class="stack">
                <HeadingInPlay title="Field" />
                if store.session.is_on() {
                    { banner(&store, &onopen) }
                    { strip(&store) }
                    <Tiles {onopen} />
                    <DeathsInDoubt />
                    <div class="actions">
                        <Link class="button" to={FieldRoute::Party}>{ "Party" }</Link>
                        <Link class="button" to={FieldRoute::Monsters}>{ "Monsters" }</Link>
                        <Link class="button" to={FieldRoute::EndSession}>{ "End session" }</Link>
                        if store.adventures.all.iter().any(|it| !it.retired) {
                            <Link class="button" to={AdventureRoute::List}>{ "Adventures" }</Link>
                        }
                    </div>
                    { rarer_fight_choices(&store) }
                    <p class="hits legend" aria-hidden="true">
                        <span class="body"><i class="full" /></span>
                        <span class="armour"><i class="full" /></span>
                        if store.catalogue.additions.has_kit() {
                            <span class="ward"><i class="full" /></span>
                        }
                        <span class="lost"><i /></span>
                    </p>
                    <FightDock />
                } else {
                    <DeathsInDoubt />
                    <Empty words="No session is on. Pick today's party to begin.">
                        <Link class="button primary" to={FieldRoute::Party}>
                            { "Start a session" }
                        </Link>
                    </Empty>
                    <Link class="button quiet" to={FieldRoute::Monsters}>{ "Monster cards" }</Link>
                }
            </div>
            if let Some(who) = *open {
                <PadDrawer key={who.0} {who} {onclose} />
            }
        </div>
    }
}
