//! A campaign's adventures, and how far today's has got.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Adventure, Encounter, Odds, Stage};
use crate::aon::{AdventureId, EncounterId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Adventures {
    /// In the order in which they were added.
    pub all: Vec<Arc<Adventure>>,
    pub run: Option<Run>,
    pub odds: Odds,
}

/// The adventure that is being played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub adventure: AdventureId,
    pub(super) stages: Vec<(EncounterId, Stage)>,
    pub looted: Vec<EncounterId>,
}

impl Adventures {
    pub fn get(&self, id: AdventureId) -> Option<&Arc<Adventure>> {
        self.all.iter().find(|it| it.id == id)
    }

    /// If that one is being run.
    pub fn run_of(&self, id: AdventureId) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.adventure == id)
    }

    pub fn running(&self) -> Option<(&Adventure, &Run)> {
        let run = self.run.as_ref()?;
        Some((self.get(run.adventure)?, run))
    }
}

impl Run {
    pub fn stage(&self, id: EncounterId) -> Stage {
        let marked = self.stages.iter().find(|(other, _)| *other == id);
        marked.map_or(Stage::Waiting, |&(_, stage)| stage)
    }

    /// This encounter and those still to come: any that has started, and then those that wait.
    pub fn ahead<'a>(&self, adventure: &'a Adventure) -> Vec<&'a Encounter> {
        let at = |stage| (adventure.encounters.iter()).filter(move |it| self.stage(it.id) == stage);
        at(Stage::Started).chain(at(Stage::Waiting)).collect()
    }

    pub fn started<'a>(&self, adventure: &'a Adventure) -> Option<&'a Encounter> {
        (adventure.encounters.iter()).find(|it| self.stage(it.id) == Stage::Started)
    }

    pub fn has_loot_to_give(&self, encounter: &Encounter) -> bool {
        !encounter.loot.is_empty() && !self.looted.contains(&encounter.id)
    }
}
