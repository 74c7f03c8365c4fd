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
