//! Passing things between phones.

use rules_core::aon::CharacterId;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum ShareRoute {
    #[at("/share")]
    Hub,
    #[at("/share/address")]
    AppAddress,
    #[at("/share/live")]
    Live,
    #[at("/share/receive")]
    Receive,
    #[at("/share/clock")]
    Clocks,
    #[at("/share/review")]
    Review,
    #[at("/share/requests")]
    Requests,
    #[at("/share/club")]
    ClubFile,
    #[at("/share/card")]
    Cards,
    #[at("/share/card/:who")]
    Card { who: CharacterId },
    #[at("/share/referee")]
    MyReferee,
}
