//! One adventure: its encounters in order, and running, retiring and copying it.

use std::convert::Infallible;

use crate::aon::adventures::{Adventure, AdventureFact, Encounter, Rewrite, Stage, words};
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::{AdventureId, EncounterId};
use crate::names::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineTap {
    Begin(AdventureId),
    Stop(AdventureId),
    /// False brings it back.
    Retire(AdventureId, bool),
    MoveEarlier(AdventureId, EncounterId),
    /// One that was done or skipped.
    PlayAgain(AdventureId, EncounterId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutlineRow {
    pub encounter: EncounterId,
    pub title: String,
    pub detail: String,
    pub offer: Option<Offer<OutlineTap>>,
}

impl OutlineRow {
    pub fn all(campaign: &Campaign, adventure: &Adventure) -> Vec<Self> {
        let (id, run) = (adventure.id, campaign.adventures.run_of(adventure.id));
        let row = |(place, it): (usize, &Encounter)| {
            let stage = run.map_or(Stage::Waiting, |run| run.stage(it.id));
            let mut detail =
                Vec::from_iter((stage != Stage::Waiting).then(|| capitalised(stage.word())));
            detail.extend(
                it.monsters
                    .iter()
                    .map(|band| words::band(&campaign.catalogue, band)),
            );
            detail.extend(words::crew_warning(adventure, it));
            let offer = if matches!(stage, Stage::Done | Stage::Skipped) {
                Some(Offer::new(OutlineTap::PlayAgain(id, it.id), "Play it"))
            } else {
                let label = format!("Move {} earlier", it.name);
                (place > 0).then(|| Offer::new(OutlineTap::MoveEarlier(id, it.id), label))
            };
            Self {
                encounter: it.id,
                title: format!("{}. {}", place + 1, it.name),
                detail: detail.join(" · "),
                offer,
            }
        };
        adventure.encounters.iter().enumerate().map(row).collect()
    }
}

impl OutlineTap {
    /// `None` if it is being run, or has nothing to run.
    pub fn begin(campaign: &Campaign, adventure: &Adventure) -> Option<Offer<Self>> {
        (campaign.adventures.run_of(adventure.id).is_none() && !adventure.encounters.is_empty())
            .then(|| Offer::new(Self::Begin(adventure.id), "Run it"))
    }

    /// To stop it if it is being run, and otherwise to retire it or bring it back.
    pub fn shelve(campaign: &Campaign, adventure: &Adventure) -> Offer<Self> {
        let id = adventure.id;
        match (campaign.adventures.run_of(id), adventure.retired) {
            (Some(_), _) => Offer::new(Self::Stop(id), "Stop running it"),
            (None, true) => Offer::new(Self::Retire(id, false), "Bring back"),
            (None, false) => Offer::new(Self::Retire(id, true), "Retire"),
        }
    }
}

impl Tap for OutlineTap {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        Ok(Deed::naming_the_last(match *self {
            Self::Begin(id) => Some(AdventureFact::Begin(id)),
            Self::Stop(id) => Some(AdventureFact::End(id)),
            Self::Retire(id, retired) => {
                Some(AdventureFact::Edit(id, vec![Rewrite::Retired(retired)]))
            }
            Self::PlayAgain(id, which) => Some(AdventureFact::Mark(id, which, Stage::Waiting)),
            Self::MoveEarlier(id, which) => campaign.adventures.get(id).and_then(|adventure| {
                let place = adventure.encounters.iter().position(|it| it.id == which)?;
                Some(AdventureFact::Edit(
                    id,
                    vec![adventure.swapping(place.checked_sub(1)?)],
                ))
            }),
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyAdventure {
    pub original: AdventureId,
    pub new_id: AdventureId,
}

impl Tap for CopyAdventure {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let original = campaign.adventures.get(self.original);
        Ok(Deed::naming_the_last(
            original.map(|it| campaign.copy_of(it, self.new_id)),
        ))
    }
}
