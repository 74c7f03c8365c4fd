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
    #[at("/me")]
    Me,
    #[at("/log")]
    Log,
    #[at("/log/:who")]
    LogOf { who: CharacterId },
}
