//! Running an adventure, one step at a time.

use std::convert::Infallible;

use crate::aon::adventures::{AdventureFact, Stage};
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::{AdventureId, EncounterId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepTap {
    Start {
        adventure: AdventureId,
        encounter: EncounterId,
        tracks_monsters: bool,
    },
    Next(AdventureId, EncounterId),
    Skip(AdventureId, EncounterId),
    Finish(AdventureId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    Tap(Offer<StepTap>),
    /// It has a screen of its own.
    Loot,
}

impl NextStep {
    /// The one thing to do next. `None` while that is the fight.
    pub fn of(campaign: &Campaign, tracks_monsters: bool) -> Option<Self> {
        let (adventure, run) = campaign.adventures.running()?;
        let (tap, label) = match run.ahead(adventure).first() {
            None => (StepTap::Finish(adventure.id), "Finish"),
            Some(it) if run.stage(it.id) == Stage::Waiting => {
                let start = StepTap::Start {
                    adventure: adventure.id,
                    encounter: it.id,
                    tracks_monsters,
                };
                (start, "Start")
            }
            Some(_) if campaign.fight_clock().is_some() => return None,
            Some(it) if run.has_loot_to_give(it) => return Some(Self::Loot),
            Some(it) => (StepTap::Next(adventure.id, it.id), "Next"),
        };
        Some(Self::Tap(Offer::new(tap, label)))
    }
}

impl StepTap {
    /// For the encounter that is next, until it has started.
    pub fn skip(campaign: &Campaign) -> Option<Offer<Self>> {
        let (adventure, run) = campaign.adventures.running()?;
        let next = run.ahead(adventure).first()?.id;
        (run.stage(next) == Stage::Waiting)
            .then(|| Offer::new(Self::Skip(adventure.id, next), "Skip it"))
    }
}

impl Tap for StepTap {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let find = |id, which| campaign.adventures.get(id)?.encounter(which);
        let facts = match *self {
            Self::Start {
                adventure,
                encounter,
                tracks_monsters,
            } => find(adventure, encounter)
                .map(|it| campaign.start_encounter(adventure, it, tracks_monsters)),
            Self::Next(id, which) => find(id, which).map(|it| campaign.finish_encounter(id, it)),
            Self::Skip(id, which) => {
                Some(vec![AdventureFact::Mark(id, which, Stage::Skipped).into()])
            }
            Self::Finish(id) => Some(vec![AdventureFact::End(id).into()]),
        };
        Ok(Deed::naming_the_last(facts.unwrap_or_default()))
    }
}

/// Names this encounter and the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub title: String,
    pub detail: String,
}

impl Strip {
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let (adventure, run) = campaign.adventures.running()?;
        let (title, detail) = match run.ahead(adventure)[..] {
            [] => (&adventure.name, "No encounter is left".into()),
            [last] => (&last.name, "The last encounter".into()),
            [this, next, ..] => (&this.name, format!("Then: {}", next.name)),
        };
        let title = title.clone();
        Some(Self { title, detail })
    }
}
