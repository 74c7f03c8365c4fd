//! First run, and what concerns the phone.

use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum StartRoute {
    #[at("/welcome")]
    Welcome,
    #[at("/start")]
    Campaign,
    /// This and the next three are the steps of making a character.
    #[at("/player")]
    Player,
    #[at("/player/build")]
    Build,
    #[at("/player/past")]
    Past,
    #[at("/player/skills")]
    FirstSkills,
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
