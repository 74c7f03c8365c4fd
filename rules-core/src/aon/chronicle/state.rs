//! The little of the chronicle that play needs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Dates, When};
use crate::aon::CharacterId;
use crate::journal::{EntryId, PhoneId};
use crate::time::Timestamp;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Noticeboard {
    pub referees: Vec<(PhoneId, String)>,
    /// Oldest first.
    pub(super) former_referees: Vec<FormerReferee>,
    /// The latest, with its week.
    pub(super) announcement: (u32, String),
    pub(crate) lives: BTreeMap<CharacterId, Arc<Life>>,
    /// The beginning of each week after the first.
    pub(crate) weeks: Vec<When>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Life {
    /// A death is here only if a card brought it. The field has any other.
    pub dates: Dates,
    pub fell: String,
    pub epitaph: String,
    /// How an earlier season's chronicle told of their death.
    pub on_record: String,
}

/// A name that a phone has since given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FormerReferee {
    pub phone: PhoneId,
    pub name: String,
    /// The time and id of the entry that renamed it.
    pub until: (Timestamp, EntryId),
}
