//! One request of a player's, and what became of it.

use serde::{Deserialize, Serialize};

use super::{RecordedReason, Swap};
use crate::aon::{RequestId, StrictureId};
use crate::journal::EntryId;
use crate::time::Timestamp;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub request: RequestId,
    /// When this journal first heard of it.
    pub since: (u32, Timestamp),
    pub subject: Subject,
    pub fate: Fate,
    /// Its player took it back or replaced it. A verdict stands even so.
    pub was_withdrawn: bool,
    /// The answer to downtime, or a verdict that came in words.
    pub words: String,
    /// Why a swap was refused.
    pub reasons: Vec<RecordedReason>,
    /// The entry that made the swap, unless a referee has let it stand against its withdrawal.
    pub(crate) made_by: Option<EntryId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    /// Only its words tell, if it has any.
    #[default]
    Untold,
    Admission,
    Swap(Swap),
    Breach(StrictureId),
    /// With its week.
    Downtime(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    #[default]
    Waiting,
    /// For downtime, answered.
    Accepted,
    Refused,
    Withdrawn,
    /// No verdict came while it could be sent.
    Lapsed,
}
