//! What is stored. Names and meanings here are kept for ever, and no rule lives here.

use serde::{Deserialize, Serialize};

use crate::journal::EntryId;
use crate::tabletop::edit::{edited_by_part, edited_whole};
use crate::tabletop::roster::Id;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// The 21 families of spells, of which only the names survive.
    pub enum Realm {
        Aeromancy = "aeromancy",
        Alchemy = "alchemy",
        Ambience = "ambience",
        Botanomancy = "botanomancy",
        Druidism = "druidism",
        Ethermancy = "ethermancy",
        Fortification = "fortification",
        Gaiomancy = "gaiomancy",
        Geomancy = "geomancy",
        Haemomancy = "haemomancy",
        Hydromancy = "hydromancy",
        Magery = "magery",
        Morphing = "morphing",
        Necromancy = "necromancy",
        Nethermancy = "nethermancy",
        Obedience = "obedience",
        Opthalmomancy = "opthalmomancy",
        Prescience = "prescience",
        Pyromancy = "pyromancy",
        Rejuvenation = "rejuvenation",
        Theriomancy = "theriomancy",
    }
}

edited_whole!(Realm);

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

edited_by_part! {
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

edited_whole!(Learning, Backlash);

vocabulary! {
    pub enum Aptitude {
        Steeped = "steeped in magic",
        Gifted = "gifted",
        Ordinary = "ordinary",
        Weak = "weak",
        VeryWeak = "very weak",
        None = "none",
    }
}

edited_whole!(Aptitude);

edited_by_part! {
    SheetEdit,
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Sheet {
        pub name: String,
        pub intellect: i32,
        pub insight: i32,
        pub aptitude: Aptitude,
        pub talent: bool,
        pub knowledge: bool,
        pub other_gifts: i32,
        /// Counts only under open magic, for a caster with no gift (R12).
        pub granted_points: i32,
        pub realms: Vec<(Realm, i32)>,
        /// Counts only if spells are learnt one by one.
        pub spells: Vec<Id>,
        /// Past creation, so ratings are edited by hand.
        pub seasoned: bool,
        pub notes: String,
    }
}

edited_by_part! {
    SpellEdit,
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Spell {
        pub name: String,
        pub realm: Realm,
        pub effort: i32,
        pub notes: String,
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
pub enum Fact {
    EditSettings(SettingsEdit),
    /// A new caster.
    Save(Id, Sheet),
    Edit(Id, SheetEdit),
    Remove(Id),
    SaveSpell(Id, Spell),
    EditSpell(Id, SpellEdit),
    RemoveSpell(Id),
    Cast(Casting),
    /// The referee rules that this caster's failure, in the entry named, was critical.
    CriticalIn(Id, EntryId),
    /// The referee gives back all lost Magick (R9).
    Restore(Id),
}
