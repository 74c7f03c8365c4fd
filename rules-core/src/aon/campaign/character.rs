//! One character in a campaign.

use serde::{Deserialize, Serialize};

use crate::aon::profile::Physique;
use crate::aon::skills::Sheet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    pub player: String,
    /// For referees only.
    pub notes: String,
    pub physique: Physique,
    pub sheet: Sheet,
    /// No longer played: kept for the record, and left out of lists.
    pub retired: bool,
}
