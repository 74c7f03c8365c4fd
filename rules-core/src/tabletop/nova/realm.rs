//! The 21 families of spells, of which only the names survive.

use crate::tabletop::edit::edited_whole;
use crate::vocabulary::vocabulary;

vocabulary! {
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

/// The highest Effort that a rating in a realm can attempt.
pub fn reach_of(rating: i32) -> i32 {
    rating + 1
}
