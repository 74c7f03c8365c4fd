//! What follows from a triage or a location.

use crate::aon::stored::{Harm, Location, Triage};

impl Triage {
    /// What the injury clock leads to, for the three states that have one.
    pub fn next_stage(self) -> Option<Self> {
        match self {
            Self::Wounded => Some(Self::Incapacitated),
            Self::Incapacitated => Some(Self::Dying),
            Self::Dying => Some(Self::Dead),
            _ => None,
        }
    }

    /// Wounded, incapacitated or dying: alive, and in need of care.
    pub fn is_injured(self) -> bool {
        self.next_stage().is_some()
    }

    pub fn can_be_treated(self) -> bool {
        matches!(self, Self::Incapacitated | Self::Dying)
    }
}

impl Location {
    pub const ARMS: [Self; 2] = [Self::LeftArm, Self::RightArm];
    pub const LEGS: [Self; 2] = [Self::LeftLeg, Self::RightLeg];

    pub fn is_arm(self) -> bool {
        matches!(self, Self::LeftArm | Self::RightArm)
    }

    /// Only an arm can be severed.
    pub fn possible_harms(self) -> impl Iterator<Item = Harm> {
        (Harm::ALL.iter().copied()).filter(move |&harm| harm != Harm::Severed || self.is_arm())
    }

    pub fn is_limb(self) -> bool {
        !matches!(self, Self::Head | Self::Torso)
    }
}
