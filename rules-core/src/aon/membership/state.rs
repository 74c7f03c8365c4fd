//! What a player's phone knows of its club.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{Answer, Issue};
use crate::aon::CharacterId;
use crate::aon::chronicle::Stone;
use crate::aon::keys::Login;
use crate::journal::JournalId;

/// A player's tie to a club.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub club: JournalId,
    #[serde(serialize_with = "file_in_full")]
    pub file: Option<Issue>,
    /// The last card that carried a character.
    #[serde(serialize_with = "card_in_full")]
    pub card: Option<(CharacterId, Issue)>,
    /// The last card's. The desk keeps every verdict.
    pub answers: Vec<Answer>,
    /// Whom the last invitation was for, with their name.
    pub invited: Option<(CharacterId, String)>,
    pub announcement: String,
    pub login: Option<Login>,
    /// It came under a seal, and not in an invitation.
    pub(super) is_login_sure: bool,
    /// What the phone lists this game as.
    pub(crate) title: String,
    /// The last card said so.
    pub(crate) dead: bool,
    pub(super) stones: Arc<Vec<Stone>>,
}

/// A checkpoint reads fields by their places, so it needs the one that an entry leaves out.
fn in_full(issue: &Issue) -> impl Serialize {
    let Issue {
        club,
        name,
        week,
        at,
        edition,
        entries,
        earlier_seasons,
    } = issue;
    (club, name, week, at, edition, entries, earlier_seasons)
}

fn file_in_full<S: Serializer>(file: &Option<Issue>, out: S) -> Result<S::Ok, S::Error> {
    file.as_ref().map(in_full).serialize(out)
}

fn card_in_full<S: Serializer>(
    card: &Option<(CharacterId, Issue)>,
    out: S,
) -> Result<S::Ok, S::Error> {
    card.as_ref()
        .map(|(who, issue)| (who, in_full(issue)))
        .serialize(out)
}

impl Membership {
    pub(super) fn learn(&mut self, login: Option<&Login>) {
        if login.map(|it| it.era) >= self.login.as_ref().map(|it| it.era) {
            self.login = login.cloned();
        }
    }

    /// Without the club file that goes with it, a card's skills may grant the wrong hits.
    pub fn needs_club_file(&self) -> bool {
        match (&self.file, &self.card) {
            (None, _) => true,
            (Some(file), Some((_, card))) => {
                file.edition != card.edition && file.is_older_than(card)
            }
            (Some(_), None) => false,
        }
    }
}

impl Issue {
    /// How much of the club's history it was made from. One that nothing vouches for has the least.
    pub(crate) fn rank(&self) -> (u32, usize) {
        match self.entries {
            0 => (0, 0),
            entries => (self.earlier_seasons, entries),
        }
    }

    /// Its week does not tell, since a close can be undone. A clock can be wrong and a colleague can
    /// have more entries, so within a season it takes both to call it older.
    pub fn is_older_than(&self, other: &Self) -> bool {
        let (own, others) = (self.rank(), other.rank());
        self.entries > 0 && own.0 < others.0
            || self.at <= other.at && own <= others && (self.at, own) != (other.at, others)
    }

    pub(super) fn week_of_the_later(card: &Self, file: &Self) -> u32 {
        if card.is_older_than(file) {
            file.week
        } else {
            card.week
        }
    }
}
