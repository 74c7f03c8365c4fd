//! The screens used in play.

use rules_core::aon::CharacterId;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum FieldRoute {
    #[at("/field")]
    Board,
    #[at("/field/party")]
    Party,
    #[at("/field/monsters")]
    Monsters,
    #[at("/field/earlier")]
    EndFightEarlier,
    #[at("/field/end")]
    EndSession,
    #[at("/field/correct/:who")]
    Correct { who: CharacterId },
    #[at("/field/after")]
    Battleboard,
    #[at("/field/encounter")]
    Encounter,
    #[at("/field/loot")]
    Loot,
    #[at("/field/kit/:who")]
    Kit { who: CharacterId },
    #[at("/me")]
    Me,
    #[at("/me/report")]
    MyReport,
    #[at("/log")]
    Log,
    #[at("/log/:who")]
    LogOf { who: CharacterId },
}
