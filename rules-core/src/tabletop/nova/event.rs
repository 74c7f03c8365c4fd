//! What can happen at the table, as it is stored. Names and meanings here are kept for ever.

use serde::{Deserialize, Serialize};

use super::{Realm, Sheet};
use crate::tabletop::input::{BadInput, Field, check_name, check_note};
use crate::tabletop::roster::{Id, Listed};
use crate::vocabulary::vocabulary;

pub const TARGET: Field = Field::new("Target number", 1, 6);
pub const EFFORT: Field = Field::new("Effort", 1, 6);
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

impl Settings {
    pub(super) fn check(&self) -> Result<(), BadInput> {
        EFFORT_MODIFIER.check(self.effort_modifier)?;
        for number in self.targets.iter().flat_map(|targets| targets.numbers) {
            TARGET.check(number)?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub name: String,
    pub realm: Realm,
    pub effort: i32,
    pub notes: String,
}

impl Spell {
    pub fn new(name: &str, realm: Realm, effort: i32) -> Self {
        Self {
            name: name.to_owned(),
            realm,
            effort,
            notes: String::new(),
        }
    }

    pub(super) fn check(&self) -> Result<(), BadInput> {
        check_name("A name", &self.name)?;
        EFFORT.check(self.effort)?;
        check_note("Notes", &self.notes)
    }
}

impl Listed for Spell {
    const NOUN: &'static str = "spell";

    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    pub who: Id,
    /// Its id on the referee's list, unless it was made up on the spot.
    pub listed: Option<Id>,
    /// A copy, so that editing the list changes no past.
    pub spell: Spell,
    /// Given instead of dice.
    pub successes: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Settings(Settings),
    Save(Id, Sheet),
    Remove(Id),
    SaveSpell(Id, Spell),
    RemoveSpell(Id),
    Cast(Casting),
    /// The referee rules that this caster's failure, just rolled, was critical.
    Critical(Id),
    /// The referee gives back all lost Magick (R9).
    Restore(Id),
}
