//! Which screen an address shows.

mod adventures;
mod chronicle;
mod club;
mod data;
mod desk;
mod exchange;
mod field;
mod more;
mod new_game;
mod tabletop;
mod welcome;
mod what_if;

pub use exchange::SharingProvider;
pub use what_if::PracticeProvider;
use yew::prelude::*;

use crate::routes::{InvitedRoute, MoreRoute, Route, RulesRoute, ShareRoute, StartRoute};
use crate::store::use_campaign_if_any;
use crate::widgets::DeadEnd;

#[derive(Properties, PartialEq)]
pub struct ScreenProps {
    pub route: Route,
}

#[component]
pub fn Screen(ScreenProps { route }: &ScreenProps) -> Html {
    let has_a_game = use_campaign_if_any().is_some();
    match route.clone() {
        Route::Start(StartRoute::Welcome) => html! { <welcome::Welcome {has_a_game} /> },
        Route::Start(StartRoute::Campaign) => html! { <new_game::NewCampaign /> },
        Route::Start(StartRoute::Player) => html! { <new_game::NewPlayer /> },
        Route::Start(StartRoute::Join) => {
            html! { <exchange::ShareScreen route={ShareRoute::Receive} /> }
        }
        Route::Share(route) => html! { <exchange::ShareScreen {route} /> },
        Route::Invited(InvitedRoute::With { code }) => html! { <exchange::Invited {code} /> },
        Route::Rules(RulesRoute::Ask) => html! { <what_if::Ask /> },
        Route::Rules(RulesRoute::Practice) => html! { <what_if::Practice /> },
        Route::Rules(route) => html! { <club::RulesScreen {route} /> },
        Route::Tabletop(route) => html! { <tabletop::TabletopScreen {route} /> },
        Route::More(MoreRoute::More) => html! { <more::More /> },
        Route::Home | Route::NotFound => html! { <DeadEnd /> },

        _ if !has_a_game => html! {
            <DeadEnd title="No game yet" words="This screen needs a game on this phone." />
        },
        Route::Field(route) => html! { <field::FieldScreen {route} /> },
        Route::People(route) => html! { <desk::PeopleScreen {route} /> },
        Route::Skills(route) => html! { <desk::SkillsScreen {route} /> },
        Route::Week(route) => html! { <desk::WeekScreen {route} /> },
        Route::More(MoreRoute::Data) => html! { <data::DataScreen /> },
        Route::More(MoreRoute::HouseRules) => html! { <club::HouseRulesScreen /> },
        Route::More(MoreRoute::Spreadsheets) => html! { <club::SpreadsheetsScreen /> },
        Route::Catalogue(route) => html! { <club::CatalogueScreen {route} /> },
        Route::Adventures(route) => html! { <adventures::AdventureScreen {route} /> },
        Route::Chronicle(route) => html! { <chronicle::ChronicleScreen {route} /> },
        Route::Print(route) => html! { <club::PrintScreen {route} /> },
    }
}
