//! What Field shows under the pad.

use yew::prelude::*;

use super::tiles::{self, OnOpen};
use super::{fight, heading_in_play, page};
use crate::store::Aon;
use crate::widgets::fate::deaths_in_doubt;
use crate::widgets::{empty, link, tag};

pub fn view(store: &Aon, on_open: &OnOpen) -> Html {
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
