//! The way on for a phone that is filling up.

use rules_core::exchange::seasons::WayOn;
use yew::prelude::*;

use crate::routes::{Route, SeasonRoute, SettingsRoute};
use crate::widgets::Link;

pub fn way_on_link(way_on: WayOn) -> Html {
    let to: Route = match way_on {
        WayOn::TakeOffAnOldSeason => SeasonRoute::List.into(),
        WayOn::StartASeason => SeasonRoute::New.into(),
        WayOn::DeleteAGame => SettingsRoute::Settings.into(),
    };
    html! { <Link class="button" {to}>{ way_on.label() }</Link> }
}
