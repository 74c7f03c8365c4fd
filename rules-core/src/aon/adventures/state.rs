//! A campaign's adventures, and their runs.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{Adventure, Encounter, Odds, Run, RunId};
use crate::aon::AdventureId;

/// Besides those that can be carried on. They are kept for a colleague's late steps to meet.
const PAST_RUNS_KEPT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Adventures {
    /// In the order in which they were added.
    #[serde(serialize_with = "in_full")]
    pub all: Vec<Arc<Adventure>>,
    /// The one that is being played.
    pub run: Option<Run>,
    /// The others, in the order in which they were left.
    pub(crate) earlier: Vec<Arc<Run>>,
    pub odds: Odds,
}

/// A checkpoint reads fields by their places, so it needs the blank ones that an entry leaves out.
fn in_full<S: Serializer>(all: &[Arc<Adventure>], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(all.iter().map(|adventure| {
        let Adventure {
            id,
            name,
            notes,
            crew,
            encounters,
            retired,
        } = &**adventure;
        let encounters = Vec::from_iter(encounters.iter().map(|it| {
            let Encounter {
                id,
                name,
                brief,
                notes,
                monsters,
                loot,
                place,
                minutes,
                props,
            } = it;
            (
                id, name, brief, notes, monsters, loot, place, minutes, props,
            )
        }));
        (id, name, notes, crew, encounters, retired)
    }))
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

    /// Its latest run, if that was left part of the way through.
    pub fn unfinished(&self, id: AdventureId) -> Option<&Run> {
        let latest = self.runs_of(id).next_back()?;
        let is_part_way = latest.has_progress() && !latest.ahead(self.get(id)?).is_empty();
        (is_part_way && !latest.is_finished && self.run_of(id).is_none()).then_some(latest)
    }

    /// The latest last.
    pub(super) fn runs_of(&self, id: AdventureId) -> impl DoubleEndedIterator<Item = &Run> {
        let all = self.earlier.iter().map(Arc::as_ref).chain(&self.run);
        all.filter(move |run| run.adventure == id)
    }

    pub(super) fn find_run(&mut self, adventure: AdventureId, id: RunId) -> Option<&mut Run> {
        match &mut self.run {
            Some(run) if run.is(adventure, id) => Some(run),
            _ => (self.earlier.iter_mut())
                .find(|run| run.is(adventure, id))
                .map(Arc::make_mut),
        }
    }

    pub(super) fn is_running(&self, adventure: AdventureId, id: RunId) -> bool {
        self.run.as_ref().is_some_and(|run| run.is(adventure, id))
    }

    /// Makes this the one that is being played.
    pub(crate) fn play(&mut self, run: Run) {
        self.set_aside();
        self.run = Some(run);
    }

    /// Does that for an earlier one.
    pub(super) fn take_up(&mut self, adventure: AdventureId, id: RunId) {
        let Some(place) = self.earlier.iter().position(|run| run.is(adventure, id)) else {
            return;
        };
        let mut run = Arc::unwrap_or_clone(self.earlier.remove(place));
        run.is_finished = false;
        if let Some(twin) = self.run.take_if(|it| it.adventure == adventure) {
            run.absorb(twin);
        }
        self.play(run);
    }

    /// Leaves none being played, and keeps its progress.
    pub(crate) fn set_aside(&mut self) {
        let Some(run) = self.run.take() else { return };
        self.earlier.push(run.into());
        let old = self.earlier.len().saturating_sub(PAST_RUNS_KEPT + 1);
        let can_go_on = |run: &Run| {
            (self.unfinished(run.adventure)).is_some_and(|unfinished| unfinished.id == run.id)
        };
        if let Some(place) = self.earlier[..old].iter().position(|run| !can_go_on(run)) {
            self.earlier.remove(place);
        }
    }
}
