//! First run, and what concerns the phone.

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
    #[at("/crew")]
    CrewPack,
}

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum SettingsRoute {
    #[at("/settings")]
    Settings,
    #[at("/data")]
    Data,
    #[at("/check")]
    Check,
    #[at("/share/address")]
    AppAddress,
}
