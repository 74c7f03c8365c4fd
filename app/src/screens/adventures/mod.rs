//! Writing adventures, and rating their encounters.

mod crew_pack;
mod details;
mod encounter;
mod list;
mod outline;
mod printed;
mod rating;

pub use crew_pack::KeptCrewPack;
pub use printed::PrintedAdventure;
use std::sync::Arc;

use rules_core::aon::adventures::Encounter;
use yew::prelude::*;

use crate::routes::{AdventureRoute, href};
use crate::store::use_campaign;
use crate::widgets::{Beside, DeadEnd};

#[derive(Properties, PartialEq)]
pub struct AdventureScreenProps {
    pub route: AdventureRoute,
}

#[component]
pub fn AdventureScreen(&AdventureScreenProps { route }: &AdventureScreenProps) -> Html {
    let store = use_campaign();
    let (key, find) = (href(route), |id| store.adventures.get(id).cloned());
    let editor = |adventure, saved: Encounter| html! { <encounter::Editor key={key.as_str()} {adventure} {saved} /> };
    let form = |adventure| html! { <details::Details key={key.as_str()} {adventure} /> };
    let outline = |adventure| html! { <outline::Outline {adventure} /> };
    let mut list = html! { <list::List /> };
    let detail = match route {
        _ if store.is_a_players() => {
            return html! { <DeadEnd words="Adventures are for referees." /> };
        }
        AdventureRoute::List => return html! { <Beside {list} detail={None::<Html>} /> },
        AdventureRoute::New => Some(form(Arc::default())),
        AdventureRoute::Edit { id } => find(id).map(form),
        AdventureRoute::One { id } => find(id).map(outline),
        AdventureRoute::CrewPack { id } => {
            find(id).map(|adventure| html! { <crew_pack::HandOut {adventure} /> })
        }
        AdventureRoute::NewEncounter { id } => find(id).map(|it| editor(it, Encounter::default())),
        AdventureRoute::Encounter { id, which } => {
            find(id).and_then(|it| Some(editor(it.clone(), it.encounter(which)?.clone())))
        }
    };
    if let AdventureRoute::NewEncounter { id } | AdventureRoute::Encounter { id, .. } = route {
        list = find(id).map_or(list, outline);
    }
    let missing = || html! { <DeadEnd words="This game has no adventure at this address." /> };
    html! { <Beside {list} detail={Some(detail.unwrap_or_else(missing))} /> }
}
