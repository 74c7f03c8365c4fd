//! The little of the chronicle that play needs.

use serde::{Deserialize, Serialize};

use crate::journal::PhoneId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Noticeboard {
    pub referees: Vec<(PhoneId, String)>,
    /// The latest, with its week.
    pub(super) announcement: (u32, String),
}
