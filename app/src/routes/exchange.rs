//! Passing things between phones.

use rules_core::aon::CharacterId;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Routable)]
pub enum ShareRoute {
    #[at("/club/referees")]
    Referees,
    #[at("/club/lost-phone")]
    LostPhone,
    #[at("/club/players")]
    Players,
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
    #[at("/share/card/:who")]
    Card { who: CharacterId },
    #[at("/share/link")]
    Link,
    #[at("/share/post")]
    Post,
    #[at("/share/invite/:who")]
    Invitation { who: CharacterId },
}

/// What the link of an invitation or a crew pack opens. It is left as soon as it has been read.
#[derive(Clone, Debug, PartialEq, Routable)]
pub enum InvitedRoute {
    #[at("/invitation/*code")]
    With { code: String },
}

impl InvitedRoute {
    /// The code is not escaped, so that the link can also be scanned or pasted as a code.
    pub fn link(site: &str, code: &str) -> String {
        format!("{site}#/invitation/{code}")
    }
}
