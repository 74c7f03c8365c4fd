//! Writing adventures, and rating their encounters.

mod details;
mod encounter;
mod list;
mod outline;
mod rating;

use std::sync::Arc;

use rules_core::aon::adventures::{Adventure, Encounter};
use yew::prelude::*;

use crate::routes::{AdventureRoute, href};
use crate::store::use_campaign;
use crate::widgets::DeadEnd;

#[derive(Properties, PartialEq)]
pub struct AdventureScreenProps {
    pub route: AdventureRoute,
}

#[derive(Properties, PartialEq)]
pub struct AdventureProps {
    adventure: Arc<Adventure>,
}

#[component]
pub fn AdventureScreen(&AdventureScreenProps { route }: &AdventureScreenProps) -> Html {
    let store = use_campaign();
    let (key, find) = (href(route), |id| store.adventures.get(id).cloned());
    let editor = |adventure, saved: Encounter| html! { <encounter::Editor key={key.as_str()} {adventure} {saved} /> };
    let form = |adventure| html! { <details::Details key={key.as_str()} {adventure} /> };
    let screen = match route {
        _ if store.is_a_players() => None,
        AdventureRoute::List => Some(html! { <list::List /> }),
        AdventureRoute::New => Some(form(Arc::default())),
        AdventureRoute::Edit { id } => find(id).map(form),
        AdventureRoute::One { id } => {
            find(id).map(|adventure| html! { <outline::Outline {adventure} /> })
        }
        AdventureRoute::NewEncounter { id } => find(id).map(|it| editor(it, Encounter::default())),
        AdventureRoute::Encounter { id, which } => {
            find(id).and_then(|it| Some(editor(it.clone(), it.encounter(which)?.clone())))
        }
    };
    screen.unwrap_or_else(
        || html! { <DeadEnd words="This game has no adventure at this address." /> },
    )
}
