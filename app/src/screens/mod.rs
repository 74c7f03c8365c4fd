//! Which screen an address shows. No folder here imports another: where one feature's screen
//! holds another's view, this puts them together.

mod adventures;
mod chronicle;
mod club;
mod desk;
mod exchange;
mod field;
mod phone;
mod practice;
mod rulebook;
mod spreadsheets;
mod tabletop;

pub use exchange::SharingProvider;
pub use practice::PracticeProvider;
use yew::prelude::*;

use crate::routes::{
    InvitedRoute, MoreRoute, PeopleRoute, PrintRoute, Route, RulesRoute, ShareRoute, StartRoute,
};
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
        Route::Start(StartRoute::Welcome) => html! { <phone::Welcome {has_a_game} /> },
        Route::Start(StartRoute::Campaign) => html! { <phone::NewCampaign /> },
        Route::Start(StartRoute::Player) => html! { <phone::NewPlayer /> },
        Route::Start(StartRoute::Join) => {
            html! { <exchange::ShareScreen route={ShareRoute::Receive} /> }
        }
        Route::Share(route) => html! { <exchange::ShareScreen {route} /> },
        Route::Invited(InvitedRoute::With { code }) => html! { <exchange::Invited {code} /> },
        Route::Rules(RulesRoute::Ask) => html! { <practice::Ask /> },
        Route::Rules(RulesRoute::Practice) => html! { <practice::Practice /> },
        Route::Rules(route) => html! { <rulebook::RulesScreen {route} /> },
        Route::Tabletop(route) => html! { <tabletop::TabletopScreen {route} /> },
        Route::More(MoreRoute::More) => html! { <phone::More /> },
        Route::Home | Route::NotFound => html! { <DeadEnd /> },

        _ if !has_a_game => html! {
            <DeadEnd title="No game yet" words="This screen needs a game on this phone." />
        },
        Route::Field(route) => html! { <field::FieldScreen {route} /> },
        Route::People(route) => people(route),
        Route::Skills(route) => html! { <desk::SkillsScreen {route} /> },
        Route::Week(route) => html! { <desk::WeekScreen {route} /> },
        Route::More(MoreRoute::Data) => html! { <phone::DataScreen /> },
        Route::More(MoreRoute::HouseRules) => html! { <club::HouseRulesScreen /> },
        Route::More(MoreRoute::Spreadsheets) => html! { <spreadsheets::SpreadsheetsScreen /> },
        Route::Catalogue(route) => html! { <club::CatalogueScreen {route} /> },
        Route::Adventures(route) => html! { <adventures::AdventureScreen {route} /> },
        Route::Chronicle(route) => html! { <chronicle::ChronicleScreen {route} /> },
        Route::Print(route) => printed(route),
    }
}

fn people(route: PeopleRoute) -> Html {
    let form = match route {
        PeopleRoute::New => html! { <club::CharacterEditor who={None} /> },
        PeopleRoute::Edit { who } => html! { <club::CharacterEditor key={who.0} {who} /> },
        PeopleRoute::List | PeopleRoute::Person { .. } => Html::default(),
    };
    html! { <desk::PeopleScreen {route} {form} /> }
}

fn printed(route: PrintRoute) -> Html {
    match route {
        PrintRoute::Choose => html! { <phone::PrintMenu /> },
        PrintRoute::Cards => html! { <club::PrintedCharacters only={None} /> },
        PrintRoute::Card { who } => html! { <club::PrintedCharacters only={who} /> },
        PrintRoute::Invitations => html! { <exchange::Slips /> },
        PrintRoute::Calls => html! { <rulebook::PrintedCalls /> },
        PrintRoute::Crew { id } => html! { <adventures::PrintedAdventure {id} /> },
        PrintRoute::ThisWeek => html! { <desk::PrintedWeek week={None} /> },
        PrintRoute::Week { week } => html! { <desk::PrintedWeek {week} /> },
    }
}
