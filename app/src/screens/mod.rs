//! Which screen an address shows. Only first run is in the first download.

mod club;
mod data;
mod desk;
pub mod exchange;
mod field;
mod log;
mod me;
mod more;
pub mod new_game;
mod tabletop;
pub mod welcome;
mod what_if;

use yew::prelude::*;

use crate::route::Route;
use crate::store::Aon;
use crate::widgets::{empty, heading, link, tag};

/// What a screen is given when it needs a campaign.
pub type InCampaign = (Aon, Route);
/// What a screen is given when it works before there is any campaign.
pub type Anywhere = (Option<Aon>, Route);

/// The screens that need no campaign.
fn anywhere(store: Option<&Aon>, route: &Route) -> Option<Html> {
    Some(match route {
        Route::Welcome => welcome::view(store.is_some()),
        Route::Start => new_game::VIEW.show(false),
        Route::Join | Route::Share | Route::ShareAt { .. } => {
            exchange::VIEW.show((store.cloned(), route.clone()))
        }
        Route::NewPlayer => new_game::VIEW.show(true),
        Route::Tabletop | Route::TabletopAt { .. } => tabletop::VIEW.show(route.clone()),
        Route::More => more::VIEW.show(store.cloned()),
        Route::Rules | Route::RulesAt { .. } => club::RULES.show((store.cloned(), route.clone())),
        Route::Ask => what_if::ASK.show(what_if::rules_of(store)),
        Route::Practice => what_if::PRACTICE.show(what_if::rules_of(store)),

        Route::NotFound => dead_end("Not found", "There is no screen at this address."),
        _ => return None,
    })
}

pub fn without_campaign(route: &Route) -> Html {
    anywhere(None, route)
        .unwrap_or_else(|| dead_end("No game yet", "This screen needs a game on this phone."))
}

pub fn with_campaign(store: &Aon, route: &Route) -> Html {
    anywhere(Some(store), route).unwrap_or_else(|| in_campaign((store.clone(), route.clone())))
}

fn in_campaign(screen: InCampaign) -> Html {
    match screen.1 {
        Route::Field => field::view(screen.0),
        Route::FieldAt { .. } => field::PAGE.show(screen),
        Route::Me => me::view(screen.0),
        Route::Log | Route::LogOf { .. } => log::VIEW.show(screen),
        Route::Skills | Route::SkillsAt { .. } => desk::VIEW.show(screen),
        Route::People | Route::PeopleAt { .. } => desk::VIEW.show(screen),
        Route::Week | Route::WeekAt { .. } => desk::VIEW.show(screen),
        Route::Data => data::VIEW.show(screen.0),
        Route::HouseRules => club::HOUSE_RULES.show(screen),
        Route::Catalogue | Route::CatalogueAt { .. } => club::CATALOGUE.show(screen),
        Route::Spreadsheets => club::SPREADSHEETS.show(screen),
        Route::Print | Route::PrintAt { .. } => club::PAPER.show(screen),
        _ => dead_end("Not found", "There is no screen at this address."),
    }
}

fn dead_end(title: &str, words: &str) -> Html {
    let way_out = link("Go to the start", "button primary", &Route::Home);
    tag(
        "div",
        "stack",
        vec![heading(title, None), empty(words, way_out)],
    )
}
