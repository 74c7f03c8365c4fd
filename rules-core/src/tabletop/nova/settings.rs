//! The source's options, and the referee's stand-ins for what it has lost. This is a saved format.

use serde::{Deserialize, Serialize};

use crate::tabletop::edit::{edited_by_field, edited_whole};
use crate::tabletop::input::{BadInput, Field};
use crate::vocabulary::vocabulary;

pub const TARGET: Field = Field::new("Target number", 1, 6);
pub const EFFORT_MODIFIER: Field = Field::new("Effort modifier", -1, 2);

vocabulary! {
    pub enum Direction { AtOrAbove = "at or above", AtOrBelow = "at or below" }
}

vocabulary! {
    #[derive(Default)]
    pub enum Learning {
        #[default]
        WholeRealm = "a realm gives all its spells",
        Singly = "each spell is learnt singly",
        Half = "start with about half",
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Backlash {
        #[default]
        DownToOne = "down to 1",
        DownToNothing = "down to 0",
        Off = "off",
    }
}

/// The referee's stand-in for the table that the source has lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Targets {
    pub direction: Direction,
    /// For ratings 1 to 4.
    pub numbers: [i32; 4],
}

edited_by_field! {
    SettingsEdit,
    #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Settings {
        pub targets: Option<Targets>,
        pub effort_modifier: i32,
        /// R1.
        pub round_up: bool,
        /// Anyone with Magick may cast, gift or no gift.
        pub open_magic: bool,
        /// New casters may rate a realm above 2 (R11).
        pub lift_creation_cap: bool,
        pub learning: Learning,
        pub backlash: Backlash,
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), BadInput> {
        EFFORT_MODIFIER.check(self.effort_modifier)?;
        for number in self.targets.iter().flat_map(|targets| targets.numbers) {
            TARGET.check(number)?;
        }
        Ok(())
    }
}

edited_whole!(Learning, Backlash);
