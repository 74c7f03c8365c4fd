//! What can happen at the table, as it is stored. Names and meanings here are kept for ever.

use serde::{Deserialize, Serialize};

use super::{Realm, Settings, SettingsEdit, Sheet, SheetEdit};
use crate::journal::EntryId;
use crate::tabletop::edit::edited_by_field;
use crate::tabletop::input::{BadInput, Field, check_name, check_note};
use crate::tabletop::roster::{Id, Listed};

pub const EFFORT: Field = Field::new("Effort", 1, 6);

edited_by_field! {
    SpellEdit,
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Spell {
        pub name: String,
        pub realm: Realm,
        pub effort: i32,
        pub notes: String,
    }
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
    /// Format 1's form of `EditSettings`.
    Settings(Settings),
    EditSettings(SettingsEdit),
    /// A new caster. In format 1, also an edit.
    Save(Id, Sheet),
    Edit(Id, SheetEdit),
    Remove(Id),
    SaveSpell(Id, Spell),
    EditSpell(Id, SpellEdit),
    RemoveSpell(Id),
    Cast(Casting),
    /// Format 1's form of `CriticalIn`, which took whichever failure came just before it.
    Critical(Id),
    /// The referee rules that this caster's failure, in the entry named, was critical.
    CriticalIn(Id, EntryId),
    /// The referee gives back all lost Magick (R9).
    Restore(Id),
}
