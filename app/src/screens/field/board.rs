//! What Field shows under the pad.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::tiles::{self, OnOpen};
use super::{fight, heading_in_play, page};
use crate::store::Aon;
use crate::widgets::fate::deaths_in_doubt;
use crate::widgets::{empty, link, tag};

/// Under the pad the board is drawn this much later, so that it does not delay a ruling.
const FOLLOWS_MS: u32 = 100;

pub fn view(store: &Aon, on_open: OnOpen, under_pad: bool) -> Html {
    html! { <Following store={store.clone()} {on_open} {under_pad} /> }
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    store: Aon,
    on_open: OnOpen,
    #[prop_or_default]
    under_pad: bool,
}

#[component]
fn Following(props: &BoardProps) -> Html {
    let redraw = use_force_update();
    let shown = use_mut_ref(|| props.store.clone());
    let timer = use_mut_ref(|| None);
    let latest = props.store.clone();
    if props.under_pad && *shown.borrow() != latest {
        let shown = shown.clone();
        timer.replace(Some(Timeout::new(FOLLOWS_MS, move || {
            shown.replace(latest);
            redraw.force_update();
        })));
    } else {
        timer.replace(None);
        shown.replace(latest);
    }
    let store = shown.borrow().clone();
    html! { <Board {store} on_open={props.on_open.clone()} /> }
}

#[component]
fn Board(BoardProps { store, on_open, .. }: &BoardProps) -> Html {
    let mut parts = vec![heading_in_play("Field")];
    if store.session.is_on() {
        let links = vec![
            link("Party", "button", &page("party")),
            link("Monsters", "button", &page("monsters")),
            link("End session", "button", &page("end")),
        ];
        parts.extend([
            tiles::banner(store, on_open),
            tiles::tiles(store, on_open),
            deaths_in_doubt(store),
            tag("div", "actions", links),
            fight::rarer_choices(store),
            fight::controls(store),
        ]);
    } else {
        let start = link("Start a session", "button primary", &page("party"));
        parts.extend([
            deaths_in_doubt(store),
            empty("No session is on. Pick today's party to begin.", start),
            link("Monster cards", "button quiet", &page("monsters")),
        ]);
    }
    tag("div", "stack", parts)
}
