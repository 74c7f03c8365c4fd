//! One character in a campaign.

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::aon::skills::{PhysiqueInFull, SkillSet};
use crate::aon::stored::Physique;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    pub player: String,
    pub origin: Origin,
    /// For referees only.
    pub notes: String,
    #[serde(with = "PhysiqueInFull")]
    pub physique: Physique,
    pub skill_set: SkillSet,
    /// No longer played: kept for the record, and left out of lists.
    pub retired: bool,
}
