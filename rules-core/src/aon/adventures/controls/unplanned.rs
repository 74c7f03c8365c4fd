//! An encounter that nobody wrote: a few taps on monster cards, and it has begun.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::writing::saving;
use crate::aon::adventures::{Band, Encounter, words};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::FieldFact;
use crate::aon::field::words::LEFT_ON;
use crate::aon::{CharacterId, EncounterId, MonsterKindId};
use crate::hash::{digest, digest_of_json};
use crate::journal::{Game, Stamp};
use crate::limits::{MONSTERS_MAX, NAME_LETTERS_MAX};
use crate::phrases::{counted, listed};

/// The monsters picked so far. It is kept as a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MonsterPicks(Vec<Band>);

impl MonsterPicks {
    pub fn count_of(&self, kind: &MonsterKindId) -> u32 {
        self.0
            .iter()
            .find(|it| it.kind == *kind)
            .map_or(0, |it| it.count)
    }

    pub fn add(&mut self, kind: &MonsterKindId) {
        match self.0.iter_mut().find(|it| it.kind == *kind) {
            Some(band) => band.count = band.count.saturating_add(1).min(MONSTERS_MAX as u32),
            None => self.0.push(Band {
                kind: kind.clone(),
                count: 1,
                respawns: 0,
            }),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The main one comes last. `seed` is a random number, from which tracked monsters get their ids.
    pub fn offers(&self, campaign: &Campaign, tracks: bool, seed: u64) -> Vec<Offer<Unplanned>> {
        if self.is_empty() || !campaign.session.is_on() {
            return Vec::new();
        }
        let offer = |starts, tracks, label: String| {
            let bands = self.0.clone();
            Offer::new(
                Unplanned {
                    bands,
                    starts,
                    tracks,
                    seed,
                },
                label,
            )
        };
        let all: u64 = self.0.iter().map(|it| u64::from(it.count)).sum();
        let monsters = counted(all, "monster", "monsters");
        match campaign.fight_clock() {
            Some(_) => vec![offer(false, true, format!("Track {monsters}"))],
            None => vec![
                offer(false, true, "Just add tiles".into()),
                offer(true, tracks, format!("Fight {monsters}")),
            ],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unplanned {
    bands: Vec<Band>,
    starts: bool,
    /// Whether each monster gets a tile.
    tracks: bool,
    seed: u64,
}

impl Tap for Unplanned {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        if campaign.is_left_on() {
            return Ok(Deed::saying(None::<Fact>, LEFT_ON));
        }
        let each = self
            .bands
            .iter()
            .map(|it| words::band(&campaign.catalogue, it));
        let monsters = listed(each.collect(), "and");
        let mut plan = Plan(campaign.clone(), Vec::new());
        if self.starts && self.in_the_adventure(&monsters, &mut plan).is_some() {
            return Ok(Deed::saying(
                plan.1,
                format!("The fight with {monsters} is on."),
            ));
        }
        let mut ids = (0..).map(|place| CharacterId(digest([self.seed, place]) >> 16));
        for band in self.bands.iter().filter(|_| self.tracks) {
            if let Some(kind) = campaign.catalogue.monster(&band.kind) {
                let ids = Vec::from_iter(ids.by_ref().take(band.count as usize));
                plan.take(plan.0.arrival(plan.0.spawn_from(kind, &ids), &ids));
            }
        }
        if !self.starts {
            let mut newcomers = plan.0.session.monsters.clone();
            newcomers.retain(|it| !campaign.session.monsters.contains(it));
            let joins = campaign.fight_clock().is_some() && !newcomers.is_empty();
            plan.take(joins.then_some(FieldFact::FightStarts(newcomers)));
            return Ok(Deed::of_changes(plan.1, format!("Tracking {monsters}.")));
        }
        plan.take([FieldFact::FightStarts(plan.0.on_field())]);
        Ok(Deed::saying(
            plan.1,
            format!("The fight with {monsters} is on."),
        ))
    }
}

impl Unplanned {
    /// Makes it the next encounter of the adventure that is being run, and starts it. `None` if
    /// there is none, or its last encounter still has a fight or loot to finish.
    fn in_the_adventure(&self, monsters: &str, plan: &mut Plan) -> Option<()> {
        let before = plan.0.clone();
        let (adventure, run) = before.adventures.running()?;
        if let Some(last) = run.started(adventure) {
            if run.has_loot_to_give(last) || before.fight_clock().is_some() {
                return None;
            }
            plan.take([before.finish_encounter(run, last.id)]);
        }
        // Two referees who each make it up get one encounter, in whatever order they tap.
        let each = self
            .bands
            .iter()
            .map(digest_of_json)
            .fold(0, u64::wrapping_add);
        let ids = (0..).map(|tries| EncounterId(digest([each, tries]) >> 16));
        let encounter = Encounter {
            id: ids
                .take(adventure.encounters.len() + 1)
                .find(|&id| adventure.encounter(id).is_none())?,
            name: monsters.chars().take(NAME_LETTERS_MAX).collect(),
            monsters: self.bands.clone(),
            ..Encounter::default()
        };
        plan.take(saving(&plan.0, adventure, &encounter));
        plan.take([plan.0.start_encounter(run, &encounter, self.tracks)]);
        Some(())
    }
}

/// The campaign as some facts would leave it, and those facts.
struct Plan(Campaign, Vec<Fact>);

impl Plan {
    fn take(&mut self, facts: impl IntoIterator<Item = impl Into<Fact>>) {
        for fact in facts.into_iter().map(Into::into) {
            self.0.apply(&fact, Stamp::at(self.0.field.now()));
            self.1.push(fact);
        }
    }
}
