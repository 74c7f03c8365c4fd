//! What can happen at the table, as it is stored. Names and meanings here are kept for ever.

use serde::{Deserialize, Serialize};

use super::{Base, Guard, Kind, Plan, Settings, SettingsEdit, Sheet, SheetEdit};
use crate::journal::EntryId;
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
    pub enum Defeat { Incapacitated = "incapacitated", Killed = "killed" }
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
    /// A spell's targets all stand within one Target Area.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_one_area: bool,
}

/// What the successes of a spell or a ritual are spent on. Each begins with its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Working {
    Spell(String, Plan),
    /// With the key of the skill that it boosts.
    Item(String, String),
    /// With the key of the stat that it boosts, and the vulgar level that the referee asks.
    Imbuement(String, String, i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Format 1's form of `Spend`, which took whatever successes were in hand.
    Work(Working),
    /// Spends the successes of the roll or the ritual's end in the entry named.
    Spend(EntryId, Working),
    /// Rolls this many rounds, beginning a ritual if none is under way.
    Ritual(Base, i32),
    FinishRitual,
    /// Raises the trait with this key by one level. In format 1, it also opened one.
    Raise(Kind, String),
    /// Opens a trait of this name at level 1.
    Buy(Kind, String),
    /// Changes current health: harm is negative.
    Health(i32),
    #[serde(rename = "Fate")]
    Defeat(Defeat),
    /// Format 1's form of `Clear`, which took the first waiting spell of this name.
    Release(String),
    /// The referee says that the spell left waiting by this entry happens, or never will.
    Clear(EntryId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Format 1's form of `EditSettings`.
    Settings(Settings),
    EditSettings(SettingsEdit),
    /// A new mage. In format 1, also an edit.
    Save(Id, Sheet),
    Edit(Id, SheetEdit),
    Remove(Id),
    Roll(Id, Roll),
    Act(Id, Act),
    Rounds(i32),
    EndGame(Vec<Id>),
}
