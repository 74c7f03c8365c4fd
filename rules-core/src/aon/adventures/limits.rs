//! The limits on an adventure from another phone.

use super::{Adventure, Band, Encounter};
use crate::limits::{MONSTERS_MAX, PastLimit, check_counts};

pub(crate) fn check_adventure(adventure: &Adventure) -> Result<(), PastLimit> {
    adventure.check()?;
    check_counts([adventure.encounters.len()])?;
    adventure.encounters.iter().try_for_each(check_encounter)
}

pub(crate) fn check_encounter(encounter: &Encounter) -> Result<(), PastLimit> {
    encounter.check()?;
    check_counts([encounter.loot.len()]).and(check_bands(&encounter.monsters))
}

pub(crate) fn check_bands(bands: &[Band]) -> Result<(), PastLimit> {
    match bands
        .iter()
        .any(|it| it.count.max(it.respawns) as usize > MONSTERS_MAX)
    {
        true => Err(PastLimit::Monsters),
        false => check_counts([bands.len()]),
    }
}
