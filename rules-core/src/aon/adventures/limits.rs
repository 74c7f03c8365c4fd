//! The limits on an adventure from another phone.

use std::collections::BTreeMap;

use super::{Adventure, AdventureFact, Arrival, Band, Briefing, Encounter, Step};
use crate::aon::field::FieldFact;
use crate::aon::{AdventureId, CharacterId, EncounterId};
use crate::limits::{MONSTERS_MAX, PastLimit, check_counts, check_length, check_note};

pub(crate) fn check_adventure(adventure: &Adventure) -> Result<(), PastLimit> {
    adventure.check()?;
    check_counts([adventure.encounters.len()])?;
    adventure.encounters.iter().try_for_each(check_encounter)
}

pub(crate) fn check_encounter(encounter: &Encounter) -> Result<(), PastLimit> {
    encounter.check()?;
    check_counts([encounter.loot.len()]).and(check_bands(&encounter.monsters))
}

pub(crate) fn check_briefing(briefing: &Briefing) -> Result<(), PastLimit> {
    check_length(&briefing.name)?;
    let texts = [&briefing.brief, &briefing.place, &briefing.props];
    texts.into_iter().try_for_each(|it| check_note(it))?;
    check_bands(&briefing.monsters)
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

impl AdventureFact {
    /// The most that it can do on the field, to be held to the field's limits.
    pub(super) fn at_most_on_the_field(&self) -> Vec<FieldFact> {
        match self {
            Self::Step(
                ..,
                Step::Start {
                    monsters, fighters, ..
                },
            ) => (monsters.iter())
                .map(Arrival::spawning)
                .chain([FieldFact::FightStarts(fighters.clone())])
                .collect(),
            Self::Step(
                ..,
                Step::Finish {
                    fighters, monsters, ..
                },
            ) => vec![
                FieldFact::FightEnds(fighters.clone()),
                FieldFact::Leave(monsters.clone()),
            ],
            _ => Vec::new(),
        }
    }
}

/// Follows the monsters that steps bring and send away, without knowing their runs.
#[derive(Default)]
pub(crate) struct Comings(BTreeMap<(AdventureId, EncounterId), Vec<CharacterId>>);

impl Comings {
    /// Takes each fact in order, and gives the field's facts that stand for it.
    pub fn follow(&mut self, fact: &AdventureFact) -> Vec<FieldFact> {
        let mut facts = fact.at_most_on_the_field();
        match fact {
            AdventureFact::Step(
                id,
                _,
                Step::Start {
                    scene, monsters, ..
                },
            ) => {
                let brought = self.0.entry((*id, scene.0)).or_default();
                brought.extend(monsters.iter().flat_map(Arrival::ids));
            }
            AdventureFact::Step(id, _, Step::Finish { scene, .. }) => {
                facts.extend(self.0.remove(&(*id, scene.0)).map(FieldFact::Leave));
            }
            _ => {}
        }
        facts
    }
}
