//! How far one playing of an adventure has got.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Adventure, AdventureEvent, Encounter, RunId, Scene, Share, Stage};
use crate::aon::{AdventureId, CharacterId, EncounterId};
use crate::journal::EntryId;
use crate::time::Timestamp;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub adventure: AdventureId,
    pub id: RunId,
    /// The ids under which other referees began it, on other days.
    pub(super) other_ids: Vec<RunId>,
    /// How many times it has been carried on.
    pub(super) sitting: u32,
    pub(super) is_finished: bool,
    /// If it was taken up while a session was left on, when that session was last played.
    pub(crate) follows: Option<Timestamp>,
    /// The one that moved last comes last.
    progress: Vec<Progress>,
    /// Whose loot has been handed out or left.
    pub looted: Vec<EncounterId>,
    handed_out: BTreeMap<EncounterId, Vec<Share>>,
}

/// The latest playing of one encounter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    scene: Scene,
    stage: Stage,
    /// The entry that started it, by which its fight is known.
    pub start: Option<EntryId>,
    /// Those that its start brought, until they are sent away.
    pub monsters: Vec<CharacterId>,
}

impl Run {
    pub(crate) fn new(adventure: AdventureId, id: RunId) -> Self {
        Self {
            adventure,
            id,
            ..Self::default()
        }
    }

    pub(super) fn is(&self, adventure: AdventureId, id: RunId) -> bool {
        self.adventure == adventure && (self.id == id || self.other_ids.contains(&id))
    }

    pub fn stage(&self, id: EncounterId) -> Stage {
        self.progress_of(id).map_or(Stage::Waiting, |it| it.stage)
    }

    /// The playing of that encounter which is to come, on, or last over.
    pub fn scene(&self, id: EncounterId) -> Scene {
        self.progress_of(id).map_or(Scene(id, 0), |it| it.scene)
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

    /// Whether its loot was left, and not handed out.
    pub(crate) fn was_left(&self, id: EncounterId) -> bool {
        self.looted.contains(&id) && !self.handed_out.contains_key(&id)
    }

    pub(crate) fn has_progress(&self) -> bool {
        !self.progress.is_empty()
    }

    fn progress_of(&self, id: EncounterId) -> Option<&Progress> {
        self.progress.iter().find(|it| it.scene.0 == id)
    }

    pub(super) fn progress_mut(&mut self, scene: Scene) -> Option<&mut Progress> {
        self.progress.iter_mut().find(|it| it.scene == scene)
    }

    /// One that has been played again since is done.
    pub(super) fn stage_of(&self, scene: Scene) -> Stage {
        match self.progress_of(scene.0) {
            Some(it) if it.scene.1 > scene.1 => Stage::Done,
            Some(it) if it.scene == scene => it.stage,
            Some(_) | None => Stage::Waiting,
        }
    }

    pub(super) fn moved_last(&self, scene: Scene) -> bool {
        self.progress.last().is_some_and(|it| it.scene == scene)
    }

    pub(crate) fn mark(&mut self, scene: Scene, stage: Stage) {
        self.progress.retain(|it| it.scene.0 != scene.0);
        self.progress.push(Progress {
            scene,
            stage,
            start: None,
            monsters: Vec::new(),
        });
    }

    /// An error says that the shares are not to be given. Most twins never get this far, but those
    /// that know the run by different ids do.
    pub(crate) fn loot(&mut self, id: EncounterId, shares: &[Share]) -> Result<(), AdventureEvent> {
        match self.handed_out.get(&id) {
            Some(those) if Share::matter(those) == Share::matter(shares) => {
                return Err(AdventureEvent::AlreadyLooted);
            }
            Some(those) => return Err(AdventureEvent::LootedOtherwise(those.clone())),
            None if shares.is_empty() => {}
            None => _ = self.handed_out.insert(id, shares.into()),
        }
        if !self.looted.contains(&id) {
            self.looted.push(id);
        }
        Ok(())
    }

    /// Takes in a run that a referee began without knowing that this one was unfinished.
    pub(super) fn absorb(&mut self, twin: Self) {
        self.other_ids.push(twin.id);
        self.other_ids.extend(twin.other_ids);
        for theirs in twin.progress {
            if self.progress_of(theirs.scene.0).is_none() {
                self.progress.push(theirs);
            }
        }
        self.looted.extend(twin.looted);
        self.handed_out.extend(twin.handed_out);
    }
}
