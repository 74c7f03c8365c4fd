//! A club's seasons: starting one, keeping the old ones, the yearbook and handing over.

mod book;
mod files;
mod handover;
mod late;
mod list;
mod new;
mod yearbook;

use yew::prelude::*;

use crate::routes::SeasonRoute;
use crate::store::use_campaign;

#[derive(Properties, PartialEq)]
pub struct SeasonScreenProps {
    pub route: SeasonRoute,
}

#[component]
pub fn SeasonScreen(&SeasonScreenProps { route }: &SeasonScreenProps) -> Html {
    let store = use_campaign();
    match route {
        SeasonRoute::List => list::seasons(&store),
        SeasonRoute::New => html! { <new::Starting /> },
        SeasonRoute::Late => html! { <late::Late /> },
        SeasonRoute::Handover => handover::handing_over(&store),
        SeasonRoute::Yearbook { season } if season == store.id().season() => {
            html! { <yearbook::SaveYearbook /> }
        }
        SeasonRoute::Book { season }
        | SeasonRoute::Page { season, .. }
        | SeasonRoute::Life { season, .. }
        | SeasonRoute::Yearbook { season } => {
            html! { <book::OldBook key={season} {season} {route} /> }
        }
    }
}
