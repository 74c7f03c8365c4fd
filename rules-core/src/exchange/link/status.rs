//! How the link stands, as its user is told.

use std::fmt;

use crate::phrases::counted;
use crate::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "There is no signal, or the club's server is down. Everything is kept, and goes when it is back."
    )]
    NoSignal,
    #[error(
        "Nothing answers at the server's address. The address may be wrong, or its certificate refused: this browser does not say which."
    )]
    NoAnswer,
    #[error("This browser refused the server's certificate. Its owner needs to renew or mend it.")]
    Certificate,
    #[error("The server refused the password. Ask a referee for a new link or invitation.")]
    Password,
    #[error(
        "The server is full. Its owner can wipe it, and the phones then send everything again."
    )]
    RelayFull,
    #[error(
        "The server refused what this phone sent. Its owner should check its settings, or wipe it."
    )]
    Refused,
    #[error(
        "The server refused the players' cards, so send them a post. Referees still hear each other. Its owner should check its settings, or wipe it."
    )]
    CardsRefused,
    #[error(
        "The signal was too slow to log in. This phone keeps trying, and the server's owner can allow longer."
    )]
    SlowLogin,
    #[error(
        "The link's code could not be downloaded. It needs the app's own site once, and any update."
    )]
    NoClient,
    #[error(
        "This phone's storage has no room for what is arriving. Back up and delete a game that you no longer need."
    )]
    NoRoom,
    #[error(
        "A colleague has begun a new season. This phone goes on to it when its session ends, and nothing is lost."
    )]
    SeasonBehind,
    #[error(
        "A colleague has begun a new season, and this phone has no room for both. Under Club, Seasons, save this season's file and check it."
    )]
    NoRoomForSeason,
    #[error("A colleague has a newer version of the app. Update this one.")]
    Newer,
    #[error(
        "The club's keys have been changed, so this link sends nothing. Ask a colleague for the new one, or paste the relay's line again."
    )]
    KeysChanged,
    #[error(
        "The club is on another link: a colleague set one up first, moved it or changed the keys. Open their link for referees, or exchange with them."
    )]
    LeftBehind,
    #[error(
        "The club's link has changed. Open its latest post or, if that has no card for you, ask a referee to invite you again."
    )]
    PlayerLeftBehind,
    #[error("Your invitation has been revoked. Ask a referee for a new one.")]
    Revoked,
    #[error(
        "Your card is not on the link yet. It comes when the referee who invited you is next linked. If it never does, ask to be invited again."
    )]
    NoCard,
}

impl Trouble {
    pub(super) fn is_a_refusal(self) -> bool {
        matches!(self, Self::RelayFull | Self::Refused)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Linked,
    CatchingUp,
    /// The club's time is this far ahead of the phone's. Nothing moves until a referee chooses.
    Clocks(Span),
    /// With how many entries wait or, on a player's phone, requests.
    Offline(Option<Trouble>, usize),
}

impl Status {
    /// Whether it will stay wrong until somebody does something.
    pub fn needs_help(self) -> bool {
        !matches!(
            self,
            Self::Linked | Self::CatchingUp | Self::Offline(None | Some(Trouble::NoSignal), _)
        )
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Linked => out.write_str("Linked"),
            Self::CatchingUp => out.write_str("Catching up"),
            Self::Clocks(_) => out.write_str("Paused: the clocks differ"),
            Self::Offline(Some(Trouble::NoCard), _) => out.write_str("Waiting for your card"),
            Self::Offline(Some(Trouble::CardsRefused), _) => out.write_str("Cards are not going"),
            Self::Offline(Some(Trouble::SeasonBehind), _) => out.write_str("Still in last season"),
            Self::Offline(_, 0) => out.write_str("Offline"),
            Self::Offline(_, count) => write!(
                out,
                "Offline, {} waiting",
                counted(count, "record", "records")
            ),
        }
    }
}
