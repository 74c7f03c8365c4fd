//! The words for how hurt someone is, and where.

use crate::vocabulary::vocabulary;

vocabulary! {
    /// In order, from best to worst.
    pub enum Triage {
        Fine = "fine",
        Shaken = "shaken",
        Wounded = "wounded",
        Incapacitated = "incapacitated",
        Dying = "dying",
        Dead = "dead",
    }
}

vocabulary! {
    /// Left and right are the character's own.
    pub enum Location {
        Head = "head",
        Torso = "torso",
        LeftArm = "left-arm",
        RightArm = "right-arm",
        LeftLeg = "left-leg",
        RightLeg = "right-leg",
    }
}

vocabulary! {
    /// The state of one location, in order from best to worst.
    pub enum Harm {
        Sound = "sound",
        Wounded = "wounded",
        Incapacitated = "incapacitated",
        Severed = "severed",
    }
}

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
