//! Which screen an address shows. No folder here imports another: where one feature's screen
//! holds another's view, this puts them together.

mod adventures;
mod chronicle;
mod club;
mod desk;
mod downtime;
mod exchange;
mod fairness;
mod field;
mod keys;
mod link;
mod making;
mod membership;
mod phone;
mod practice;
mod rulebook;
mod safety;
mod seasons;
mod spreadsheets;
mod tabletop;

pub use practice::PracticeProvider;
use yew::prelude::*;

use crate::routes::{
    ClubRoute, InvitedRoute, PeopleRoute, PrintRoute, Route, RulesRoute, SafetyRoute,
    SettingsRoute, ShareRoute, StartRoute, WeekRoute,
};
use crate::store::use_campaign_if_any;
use crate::widgets::DeadEnd;
use crate::widgets::aon::sharing::{SendThisWeek, SharePage};

#[derive(Properties, PartialEq)]
pub struct ScreenProps {
    pub route: Route,
}

#[component]
pub fn Screen(ScreenProps { route }: &ScreenProps) -> Html {
    let store = use_campaign_if_any();
    let (has_a_game, is_a_players) = (store.is_some(), store.is_some_and(|it| it.is_a_players()));
    match route.clone() {
        Route::Start(StartRoute::Welcome) => html! { <phone::Welcome {has_a_game} /> },
        Route::Start(StartRoute::Campaign) => html! { <phone::NewCampaign /> },
        Route::Start(
            step @ (StartRoute::Player
            | StartRoute::Build
            | StartRoute::Past
            | StartRoute::FirstSkills),
        ) => {
            html! { <making::MakingACharacter {step} /> }
        }
        Route::Start(StartRoute::Join) => {
            html! { <exchange::Receive /> }
        }
        Route::Start(StartRoute::CrewPack) => html! { <adventures::KeptCrewPack /> },
        Route::Share(route) => html! { <ShareScreen {route} /> },
        Route::Invited(InvitedRoute::With { code }) => html! { <exchange::Invited {code} /> },
        Route::Rules(
            route @ (RulesRoute::Ask | RulesRoute::AskAbout { .. } | RulesRoute::AskAboutA { .. }),
        ) => html! { <practice::Ask {route} /> },
        Route::Rules(RulesRoute::Practice) => html! { <practice::Practice /> },
        Route::Rules(route) => html! { <rulebook::RulesScreen {route} /> },
        Route::Tabletop(route) => html! { <tabletop::TabletopScreen {route} /> },
        Route::Settings(SettingsRoute::Settings) => html! { <phone::Settings /> },
        Route::Settings(SettingsRoute::AppAddress) => html! { <exchange::AppAddress /> },
        Route::Settings(SettingsRoute::Check) => html! { <phone::CheckThisPhone /> },
        Route::Home | Route::NotFound => html! { <DeadEnd /> },

        _ if !has_a_game => html! {
            <DeadEnd title="No game yet" words="This screen needs a game on this phone." />
        },
        Route::Field(route) => html! { <field::FieldScreen {route} /> },
        Route::Safety(SafetyRoute::Injury) => html! { <safety::Injury /> },
        Route::Safety(SafetyRoute::Page) => html! { <safety::SafetyForm site={None} /> },
        Route::Safety(SafetyRoute::Site { id }) => html! { <safety::SafetyForm site={id} /> },
        Route::People(route) => people(route),
        Route::Skills(route) => html! { <desk::SkillsScreen {route} /> },
        Route::Week(route) => html! { <desk::WeekScreen {route} /> },
        Route::Club(ClubRoute::Club) | Route::Seasons(_) if is_a_players => players_club(),
        Route::Club(ClubRoute::Club) => html! { <club::RefereesClub /> },
        Route::Settings(SettingsRoute::Data) => html! { <phone::DataScreen /> },
        Route::Club(ClubRoute::HouseRules) => html! { <club::HouseRulesScreen /> },
        Route::Club(ClubRoute::Spreadsheets) => html! { <spreadsheets::SpreadsheetsScreen /> },
        Route::Catalogue(route) => html! { <club::CatalogueScreen {route} /> },
        Route::Adventures(route) => html! { <adventures::AdventureScreen {route} /> },
        Route::Chronicle(route) => html! { <chronicle::ChronicleScreen {route} /> },
        Route::Club(ClubRoute::Fairness) => html! { <fairness::FairnessScreen /> },
        Route::Seasons(route) => html! { <seasons::SeasonScreen {route} /> },
        Route::Print(route) => printed(route),
    }
}

fn players_club() -> Html {
    html! { <membership::MyReferee><downtime::MyDowntime /></membership::MyReferee> }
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
        PrintRoute::Choose => html! { <club::PrintMenu /> },
        PrintRoute::Characters => html! { <club::PrintedCharacters only={None} /> },
        PrintRoute::Character { who } => html! { <club::PrintedCharacters only={who} /> },
        PrintRoute::Invitations => html! { <keys::Slips /> },
        PrintRoute::Calls => html! { <rulebook::PrintedCalls /> },
        PrintRoute::Crew { id } => html! { <adventures::PrintedAdventure {id} /> },
        PrintRoute::ThisWeek => html! { <desk::PrintedWeek week={None} /> },
        PrintRoute::Week { week } => html! { <desk::PrintedWeek {week} /> },
    }
}

#[derive(Properties, PartialEq)]
struct ShareScreenProps {
    route: ShareRoute,
}

#[component]
fn ShareScreen(ShareScreenProps { route }: &ShareScreenProps) -> Html {
    let store = use_campaign_if_any();
    match *route {
        ShareRoute::Live => html! { <exchange::GuidedExchange /> },
        ShareRoute::Receive => html! { <exchange::Receive /> },
        _ if store.is_none() => html! { <exchange::Receive /> },
        ShareRoute::Clocks => html! { <exchange::Clocks /> },
        ShareRoute::Link => html! { <link::LinkScreen /> },
        ShareRoute::Review => html! { <exchange::Review /> },
        _ if store.is_some_and(|it| it.is_a_players()) => players_club(),
        ShareRoute::Requests => html! {
            <desk::inbox::Requests><downtime::ToAnswer /></desk::inbox::Requests>
        },
        ShareRoute::Post => html! {
            <SharePage title="Send this week" back={WeekRoute::Desk}><SendThisWeek /></SharePage>
        },
        ShareRoute::LostPhone => html! { <keys::LostPhone /> },
        ShareRoute::Players => html! { <keys::Players /> },
        ShareRoute::Invitation { who } => html! { <keys::OneInvitation key={who.0} {who} /> },
        ShareRoute::Card { who } => html! { <keys::CardNow key={who.0} {who} /> },
        ShareRoute::Referees => html! { <exchange::Referees /> },
    }
}
