//! Saving the forms for an adventure, an encounter and a rating's guesses.

use std::convert::Infallible;

use crate::aon::adventures::{Adventure, AdventureFact, Encounter, Odds, Stage};
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Tap};
use crate::aon::{AdventureId, EncounterId};
use crate::limits::PastLimit;

/// Adds it if no adventure has its id, and otherwise records only what was changed.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveAdventure(pub Adventure);

impl Tap for SaveAdventure {
    type Refusal = PastLimit;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, PastLimit> {
        let Self(edited) = self;
        edited.check()?;
        let fact = match campaign.adventures.get(edited.id) {
            None => Some(AdventureFact::Add(Box::new(Adventure {
                name: edited.name.trim().into(),
                ..edited.clone()
            }))),
            Some(saved) => Some(saved.rewrites_to(edited))
                .filter(|rewrites| !rewrites.is_empty())
                .map(|rewrites| AdventureFact::Edit(edited.id, rewrites)),
        };
        Ok(Deed::naming_the_last(fact))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum EncounterTap {
    /// Adds it if the adventure has none with its id, and otherwise records only what was changed.
    Save(AdventureId, Encounter),
    Remove(AdventureId, EncounterId),
}

impl Tap for EncounterTap {
    type Refusal = PastLimit;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, PastLimit> {
        Ok(Deed::naming_the_last(match *self {
            Self::Save(id, ref edited) => {
                edited.check()?;
                let adventure = campaign.adventures.get(id);
                adventure.map_or_else(Vec::new, |it| saving(campaign, it, edited))
            }
            Self::Remove(id, which) => {
                let found = campaign
                    .adventures
                    .get(id)
                    .and_then(|it| it.encounter(which));
                Vec::from_iter(found.map(|it| AdventureFact::RemoveAsSeen(id, which, it.as_seen())))
            }
        }))
    }
}

pub(super) fn saving(
    campaign: &Campaign,
    adventure: &Adventure,
    edited: &Encounter,
) -> Vec<AdventureFact> {
    let id = adventure.id;
    if let Some(saved) = adventure.encounter(edited.id) {
        return match saved.rewrites_to(edited) {
            rewrites if rewrites.is_empty() => Vec::new(),
            rewrites => vec![AdventureFact::EditEncounter(id, edited.id, rewrites)],
        };
    }
    let new = Encounter {
        name: edited.name.trim().into(),
        ..edited.clone()
    };
    // One that is made up while the adventure is being run comes next.
    let run = campaign.adventures.run_of(id);
    let next = run.and_then(|run| {
        (adventure.encounters.iter()).find(|it| run.stage(it.id) == Stage::Waiting)
    });
    let order = next.map(|next| AdventureFact::Edit(id, vec![adventure.putting(new.id, next.id)]));
    [AdventureFact::AddEncounter(id, new.into())]
        .into_iter()
        .chain(order)
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetOdds(pub Odds);

impl Tap for SetOdds {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        Ok(Deed::naming_the_last([AdventureFact::Odds(self.0)]))
    }
}
