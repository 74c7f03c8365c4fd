//! The code that brings another referee onto the link, and whether a phone may follow it.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::Campaign;
use crate::aon::keys::{Login, Proof, Tie, link_to};
use crate::journal::{Book, JournalId};

/// An exported format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joining {
    pub club: JournalId,
    pub name: String,
    pub login: Login,
    /// Of the login. Format 2 had none.
    #[serde(default, skip_serializing_if = "Proof::is_empty")]
    pub proof: Proof,
}

/// Why a phone that holds the campaign keeps the link that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotFollowed {
    #[error(
        "Nothing shows that a referee of this club made that link, and it would send all its records away. It was not used. Catch up with a referee in person, or ask one for a new link."
    )]
    Unproved,
    #[error("That link is from before the club's latest change, so it was not used.")]
    Outdated,
}

impl Joining {
    /// None unless this is a referee's phone that is on the link, and has had the campaign.
    pub fn of(book: &Book<Campaign>) -> Option<Self> {
        let campaign = book.state();
        let Tie::On(login) = Tie::of(book, &campaign) else {
            return None;
        };
        (!campaign.is_a_players() && !campaign.name.is_empty()).then(|| Self {
            club: book.id(),
            proof: campaign.keys.prove(&text_of(&login)),
            name: campaign.name,
            login,
        })
    }

    /// # Errors
    /// If the phone holds the campaign, and must not send it there.
    pub fn check(&self, book: &Book<Campaign>) -> Result<(), NotFollowed> {
        let campaign = book.state();
        if book.held().is_empty() && book.loss().is_none() {
            return Ok(());
        }
        let is_proved = campaign.login() == Some(&self.login)
            || campaign.keys.is_proved(&text_of(&self.login), &self.proof);
        if campaign.is_a_players() || !is_proved {
            Err(NotFollowed::Unproved)
        } else if self.login.era < Tie::of(book, &campaign).era(&campaign) {
            Err(NotFollowed::Outdated)
        } else {
            Ok(())
        }
    }

    /// # Errors
    /// As [`Self::check`].
    pub fn take_into(&self, book: &Book<Campaign>) -> Result<(), NotFollowed> {
        self.check(book)?;
        link_to(book, &self.login);
        if book.held().is_empty() {
            book.folder().keep_note("name", &self.name);
        }
        Ok(())
    }
}

fn text_of(login: &Login) -> String {
    serde_json::to_string(login).unwrap_or_default()
}
