//! Whether a phone's user has agreed to their club's live link.

use super::Login;
use crate::aon::campaign::Campaign;
use crate::journal::Book;

/// The login that this phone's user agreed to use.
const NOTE: &str = "link";

/// How a phone stands to its club's link.
#[derive(Clone, Debug, PartialEq)]
pub enum Tie {
    None,
    /// The club has a link, and this phone's user has not agreed to it.
    Offered(Login),
    /// They agreed to a relay that the club has left.
    Moved(Login),
    On(Login),
}

impl Tie {
    pub fn of(book: &Book<Campaign>, campaign: &Campaign) -> Self {
        match (book.folder().note::<Login>(NOTE), campaign.login().cloned()) {
            (None, None) => Self::None,
            (None, Some(offered)) => Self::Offered(offered),
            (Some(agreed), Some(offered)) if offered.era >= agreed.era => {
                match offered.address == agreed.address {
                    true => Self::On(offered),
                    false => Self::Moved(offered),
                }
            }
            (Some(agreed), _) => Self::On(agreed),
        }
    }

    pub fn login(&self) -> Option<&Login> {
        match self {
            Self::None => None,
            Self::Offered(login) | Self::Moved(login) | Self::On(login) => Some(login),
        }
    }
}

pub fn link_to(book: &Book<Campaign>, login: &Login) {
    book.folder().keep_note(NOTE, login);
}

pub fn unlink(book: &Book<Campaign>) {
    book.folder().remove_note(NOTE);
}

/// Only a phone that is on the link offers it to players.
pub(crate) fn players_login(book: &Book<Campaign>, campaign: &Campaign) -> Option<Login> {
    let logins = campaign.keys.logins.as_ref()?;
    (Tie::of(book, campaign) == Tie::On(logins.referees.clone())).then(|| logins.players.clone())
}
