//! One character in a campaign.

use serde::{Deserialize, Serialize};

use crate::aon::combat::profile::Physique;
use crate::aon::skills::{PhysiqueInFull, SkillSet};
use crate::vocabulary::vocabulary;

vocabulary! {
    /// How someone came to the last stronghold. It has no effect on the rules.
    #[derive(Default)]
    pub enum Origin {
        #[default]
        Unsaid = "unsaid",
        Inmate = "inmate",
        Guard = "guard",
        Volunteer = "volunteer",
        Survivor = "survivor",
    }
}

impl Origin {
    pub fn is_unsaid(&self) -> bool {
        *self == Self::Unsaid
    }
}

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
