//! What referees write about the club's life. A saved format. Most of it changes no state: the
//! [chronicle](crate::aon::chronicle) reads it from the journal.

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::journal::{EntryId, PhoneId};
use crate::vocabulary::vocabulary;

vocabulary! {
    /// What someone did at a session.
    pub enum Part { Played = "played", Crewed = "crewed", Refereed = "refereed", None = "none" }
}

/// A session is named by any entry that brought someone into its party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChronicleFact {
    /// Who holds a phone.
    Referee(PhoneId, String),
    /// For that week's post.
    Announce(u32, String),
    SessionName(EntryId, String),
    SessionNotes(EntryId, String),
    /// With the session's week.
    Parts(EntryId, u32, Vec<(CharacterId, Part)>),
    Fell(CharacterId, String),
    Epitaph(CharacterId, String),
}
