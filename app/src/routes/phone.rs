//! First run, and the pages under More that have no area of their own.

use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum StartRoute {
    #[at("/welcome")]
    Welcome,
    #[at("/start")]
    Campaign,
    #[at("/player")]
    Player,
    #[at("/join")]
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum MoreRoute {
    #[at("/more")]
    More,
    #[at("/data")]
    Data,
    #[at("/house-rules")]
    HouseRules,
    #[at("/spreadsheets")]
    Spreadsheets,
}
