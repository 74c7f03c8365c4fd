//! What makes a campaign a club's own: the rule book, house rules, catalogue, sheets and paper.

mod catalogue;
mod house_rules;
mod paper;
mod prose;
mod rules;
mod spreadsheets;

use yew::prelude::*;

use crate::route::Route;
use crate::screens::{Anywhere, InCampaign};
use crate::store::Aon;

crate::part!(RULES, rest: fn(Anywhere) -> Html = rules::view);
crate::part!(HOUSE_RULES, rest: fn(InCampaign) -> Html = house_rules::view);
crate::part!(PAPER, rest: fn(InCampaign) -> Html = paper::view);
crate::part!(CATALOGUE, rest: fn(InCampaign) -> Html = catalogue::view);
crate::part!(SPREADSHEETS, rest: fn(InCampaign) -> Html = spreadsheets::view);

#[derive(Properties, PartialEq)]
pub struct ScreenProps {
    store: Aon,
    route: Route,
}

#[derive(Properties, PartialEq)]
pub struct RulesScreenProps {
    pub route: crate::routes::RulesRoute,
}

#[component]
pub fn RulesScreen(_: &RulesScreenProps) -> Html {
    RULES.show((
        crate::store::use_campaign_if_any(),
        crate::route::Route::current(),
    ))
}

#[component]
pub fn HouseRulesScreen() -> Html {
    HOUSE_RULES.show((crate::store::use_campaign(), crate::route::Route::current()))
}

#[component]
pub fn SpreadsheetsScreen() -> Html {
    SPREADSHEETS.show((crate::store::use_campaign(), crate::route::Route::current()))
}

#[derive(Properties, PartialEq)]
pub struct CatalogueScreenProps {
    pub route: crate::routes::CatalogueRoute,
}

#[component]
pub fn CatalogueScreen(_: &CatalogueScreenProps) -> Html {
    CATALOGUE.show((crate::store::use_campaign(), crate::route::Route::current()))
}

#[derive(Properties, PartialEq)]
pub struct PrintScreenProps {
    pub route: crate::routes::PrintRoute,
}

#[component]
pub fn PrintScreen(_: &PrintScreenProps) -> Html {
    PAPER.show((crate::store::use_campaign(), crate::route::Route::current()))
}
