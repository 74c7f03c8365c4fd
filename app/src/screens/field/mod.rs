//! Field: today's party as tiles, the most urgent clock, and the fight.

mod board;
mod corrections;
mod earlier;
mod ending;
pub mod fight;
mod monsters;
pub mod pad;
mod party;
mod tiles;

use rules_core::aon::CharacterId;
use yew::prelude::*;

use super::InCampaign;
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::{Glyph, heading_with, icon, rain_lock_button, tag};

crate::part!(PAGE, game: fn(InCampaign) -> Html = page_at);

/// A page under Field.
pub fn page(name: &str) -> Route {
    Route::FieldAt { path: name.into() }
}

#[derive(Properties, PartialEq)]
pub struct StoreProps {
    pub store: Aon,
}

pub fn view(store: Aon) -> Html {
    html! { <Field {store} /> }
}

fn page_at((store, route): InCampaign) -> Html {
    let found = match route.steps()[..] {
        ["party"] => Some(html! { <party::Party {store} /> }),
        ["monsters"] => Some(monsters::view(&store)),
        ["earlier"] => Some(html! { <earlier::Earlier {store} /> }),
        ["end"] => Some(ending::view(&store)),
        ["correct", who] => CharacterId::parse(who)
            .filter(|&who| store.field.fighter(who).is_some())
            .map(|who| html! { <corrections::Corrections {store} {who} /> }),
        _ => None,
    };
    found.unwrap_or_else(|| super::dead_end("Not found", "There is no screen at this address."))
}

/// A heading with the ways to the log and the rain lock.
pub fn heading_in_play(title: &str) -> Html {
    let log = html! {
        <a class="button icon-only" href={Route::Log.href()} aria-label="Log">
            { icon(Glyph::Log) }
        </a>
    };
    heading_with(
        title,
        None,
        tag("div", "chips", vec![log, rain_lock_button()]),
    )
}

#[component]
fn Field(StoreProps { store }: &StoreProps) -> Html {
    let open = use_state(|| None);
    let on_open = use_callback(open.setter(), |who, open| open.set(who));
    let pad = open.map(|who| pad::view(store, who, on_open.reform(|()| None)));
    let board = board::view(store, &on_open);
    tag(
        "div",
        "stack field-screen",
        vec![board, pad.unwrap_or_default()],
    )
}

#[derive(Properties, PartialEq)]
pub struct FieldScreenProps {
    pub route: crate::routes::FieldRoute,
}

#[component]
pub fn FieldScreen(_: &FieldScreenProps) -> Html {
    let store = crate::store::use_campaign();
    match crate::route::Route::current() {
        route @ Route::FieldAt { .. } => PAGE.show((store, route)),
        _ => view(store),
    }
}
