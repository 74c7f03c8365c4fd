//! Everything that a campaign stores.

use serde::{Deserialize, Serialize};

use crate::aon::adventures::AdventureFact;
use crate::aon::chronicle::ChronicleFact;
use crate::aon::club::ClubFact;
use crate::aon::desk::DeskFact;
use crate::aon::downtime::DowntimeFact;
use crate::aon::field::FieldFact;
use crate::aon::keys::KeyFact;
use crate::aon::membership::MembershipFact;
use crate::aon::safety::SafetyFact;
use crate::aon::season::{Beginning, SeasonFact};

/// A saved format: add to it, but change nothing in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Club(ClubFact),
    Field(FieldFact),
    #[serde(rename = "skills")]
    Desk(DeskFact),
    #[serde(rename = "card")]
    Membership(MembershipFact),
    Adventure(AdventureFact),
    Key(KeyFact),
    Downtime(DowntimeFact),
    Chronicle(ChronicleFact),
    Safety(SafetyFact),
    Season(SeasonFact),
}

impl Fact {
    /// Every campaign begins by being named, a player's by what their club sends.
    pub(crate) fn names_the_campaign(&self) -> bool {
        matches!(self, Self::Club(ClubFact::Name(_)) | Self::Membership(_))
            || self.beginning().is_some()
    }

    /// If it begins a season.
    pub(crate) fn beginning(&self) -> Option<&Beginning> {
        match self {
            Self::Season(SeasonFact::Begin(beginning)) => Some(beginning),
            _ => None,
        }
    }
}
