//! Passing things between phones: referee to referee, and to and from players.

mod arrival;
mod changes;
mod clocks;
mod code;
mod desk;
mod handouts;
mod hub;
mod intake;
mod live;
mod newcomer;
mod player;
mod receive;
mod review;
mod scanner;
mod sending;
mod sheets;
mod visit;

use rules_core::aon::CharacterId;
use yew::prelude::*;

use super::Anywhere;
use crate::route::Route;
use crate::widgets::exchange::share;
use crate::widgets::{empty, heading, link, tag};

crate::part!(VIEW, rest: fn(Anywhere) -> Html = view);

fn view((store, route): Anywhere) -> Html {
    let referee = store.as_ref().filter(|store| !store.is_a_players());
    match (&route, route.steps().as_slice(), &store, referee) {
        (_, ["address"], ..) => handouts::address(),
        (_, ["live"], ..) => live::view(store.as_ref()),
        (Route::Join, ..) | (_, ["receive"], ..) | (_, _, None, _) => receive::view(store.as_ref()),
        (_, ["clock"], Some(store), _) => clocks::view(store),
        (_, ["review"], Some(store), _) => html! { <review::Review store={store.clone()} /> },
        (_, _, Some(store), None) => player::view(store),
        (_, ["requests"], _, Some(store)) => html! { <desk::Desk store={store.clone()} /> },
        (_, ["club"], _, Some(store)) => handouts::club_file(store),
        (_, ["card"], _, Some(store)) => handouts::cards(store),
        (_, ["card", who], _, Some(store)) => handouts::card(store, CharacterId::parse(who)),
        (_, _, _, Some(store)) => hub::view(store),
    }
}

fn screen(title: &str, back: Route, mut children: Vec<Html>) -> Html {
    children.insert(0, heading(title, Some(back)));
    tag("div", "stack exchange", children)
}

fn dead_end(title: &str, words: &str) -> Html {
    screen(
        title,
        Route::Share,
        vec![empty(words, link("Go to Share", "button", &Route::Share))],
    )
}

fn entries(count: usize) -> String {
    crate::widgets::counted(count, "entry", "entries")
}

/// A tap that needs nothing from its event.
fn tap(tapped: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |_| tapped())
}

fn card_of(who: CharacterId) -> Route {
    share(&format!("card/{who}"))
}

#[derive(Properties, PartialEq)]
pub struct ShareScreenProps {
    pub route: crate::routes::ShareRoute,
}

#[component]
pub fn ShareScreen(_: &ShareScreenProps) -> Html {
    VIEW.show((
        crate::store::use_campaign_if_any(),
        crate::route::Route::current(),
    ))
}
