//! What makes a campaign a club's own: the rule book, house rules, catalogue, sheets and paper.

pub mod catalogue;
pub mod house_rules;
pub mod paper;
mod prose;
pub mod rules;
pub mod spreadsheets;

use yew::prelude::*;

use crate::route::Route;
use crate::store::Aon;

#[derive(Properties, PartialEq)]
struct ScreenProps {
    store: Aon,
    route: Route,
}
