//! What can happen at the table, as it is stored. Names and meanings here are kept for ever.

use serde::{Deserialize, Serialize};

use super::{Base, Guard, Kind, Plan, Settings, Sheet};
use crate::tabletop::input::Field;
use crate::tabletop::roster::Id;
use crate::vocabulary::vocabulary;

pub const CHANGE: Field = Field::new("Change", -999, 999);
pub const ROUNDS: Field = Field::new("Rounds", 1, 200);
pub const TARGETS: Field = Field::new("The number of targets", 1, 50);
pub const IMBUING_LEVEL: Field = Field::new("Vulgar level needed", 3, 5);

vocabulary! {
    pub enum Purpose {
        Mundane = "mundane",
        Spell = "spell",
        /// At least one other mage, and no one else (R12).
        SpellAmongMages = "spell, only mages present",
    }
}

vocabulary! {
    pub enum Fate { Incapacitated = "incapacitated", Killed = "killed" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Foe {
    Character(Id),
    /// Someone with no sheet.
    Extra(Guard),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub foe: Foe,
    pub dodges: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub base: Base,
    pub purpose: Purpose,
    /// With any, it is an attack.
    pub targets: Vec<Target>,
}

/// What the successes of a spell or a ritual are spent on. Each begins with its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Working {
    Spell(String, Plan),
    /// With the skill that it boosts.
    Item(String, String),
    /// With the stat that it boosts, and the vulgar level that the referee asks.
    Imbuement(String, String, i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Work(Working),
    /// Rolls this many rounds, beginning a ritual if none is under way.
    Ritual(Base, i32),
    FinishRitual,
    /// Raises a trait by one level, or opens it at 1.
    Raise(Kind, String),
    /// Changes current health: harm is negative.
    Health(i32),
    Fate(Fate),
    /// The referee says that the waiting spell of this name happens, or never will.
    Release(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Settings(Settings),
    Save(Id, Sheet),
    Remove(Id),
    Roll(Id, Roll),
    Act(Id, Act),
    Rounds(i32),
    EndGame(Vec<Id>),
}
