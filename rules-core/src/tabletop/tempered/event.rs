//! What can happen at the table, as it is stored. Names and meanings here are kept for ever.

use serde::{Deserialize, Serialize};

use super::{Agent, Sheet, SheetEdit, Spell, SpellEdit};
use crate::journal::EntryId;
use crate::tabletop::edit::edited_by_field;
use crate::tabletop::input::Field;
use crate::tabletop::roster::Id;

pub const OUTSIDERS: Field = Field::new("Other singers", 0, 200);
pub const ADJUSTMENT: Field = Field::new("DC adjustment", -99, 99);

edited_by_field! {
    SettingsEdit,
    #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Settings {
        /// Mismatch counts along the list of agents, not the short way round the ring (R2).
        pub straight_list: bool,
    }
}

/// Those who join the leader (R13).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chorus {
    pub adepts: Vec<Id>,
    /// Those with no sheet.
    pub outsiders: i32,
    pub adjustment: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    pub who: Id,
    /// Its id in the spellbook, unless it was improvised. Format 1 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<Id>,
    /// A copy, so that editing the spellbook changes no past.
    pub spell: Spell,
    pub skill: Agent,
    /// Calls on the adept's own covenant.
    pub covenant: bool,
    /// Counts only if the spell is a chorus.
    pub chorus: Chorus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Format 1's form of `EditSettings`.
    Settings(Settings),
    EditSettings(SettingsEdit),
    /// A new adept. In format 1, also an edit.
    Save(Id, Sheet),
    Edit(Id, SheetEdit),
    Remove(Id),
    SaveSpell(Id, Spell),
    EditSpell(Id, SpellEdit),
    RemoveSpell(Id),
    Cast(Casting),
    /// An active spell is named by the entry that cast it.
    PayUpkeep(EntryId),
    End(EntryId),
}
