//! How hurt someone is, where, and which clock runs on them.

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

vocabulary! {
    /// One of a character's clocks, as a correction names it.
    pub enum ClockName {
        Injury = "injury",
        DeathCount = "death-count",
        Status = "status",
        Drop = "drop",
        Repel = "repel",
        Attract = "attract",
        NoWeapon = "no-weapon",
        NoAbilities = "no-abilities",
        Rest = "rest",
        Rite = "rite",
        RiteBreak = "rite-break",
    }
}
