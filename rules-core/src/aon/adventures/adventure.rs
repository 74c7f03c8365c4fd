//! Adventures: rows of encounters, and how far today's has got. An [`Adventure`] and all that it
//! holds is a saved format: fields may be added with a default, but never renamed or removed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::aon::{AdventureId, EncounterId, ItemId, MonsterKindId};
use crate::limits::{PastLimit, checked_name, checked_note};
use crate::vocabulary::vocabulary;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventure {
    pub id: AdventureId,
    pub name: String,
    pub notes: String,
    /// How many there are to play the monsters, or 0 if that is not known.
    pub crew: u32,
    pub encounters: Vec<Encounter>,
    pub retired: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    /// Unique within its adventure.
    pub id: EncounterId,
    pub name: String,
    /// For the crew.
    pub brief: String,
    /// For the referee.
    pub notes: String,
    pub monsters: Vec<Band>,
    pub loot: Vec<(ItemId, u32)>,
}

/// Some monsters of one kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Band {
    #[serde(rename = "card")]
    pub kind: MonsterKindId,
    pub count: u32,
    /// How many times each of them comes back.
    pub respawns: u32,
}

/// One changed field of an adventure or an encounter, so that two referees' edits both hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rewrite {
    Name(String),
    Notes(String),
    Crew(u32),
    Retired(bool),
    /// Any that are not listed go last.
    Order(Vec<EncounterId>),
    Brief(String),
    Monsters(Vec<Band>),
    Loot(Vec<(ItemId, u32)>),
}

vocabulary! {
    pub enum Stage { Waiting = "waiting", Started = "started", Done = "done", Skipped = "skipped" }
}

/// The adventure that is being played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub adventure: AdventureId,
    pub(super) stages: Vec<(EncounterId, Stage)>,
    pub looted: Vec<EncounterId>,
}

/// Each side's chance of landing a blow in a round of a rating, in per cent. A saved format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub players: u32,
    pub monsters: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Adventures {
    /// In the order in which they were added.
    pub all: Vec<Arc<Adventure>>,
    pub run: Option<Run>,
    pub odds: Odds,
}

impl Default for Odds {
    fn default() -> Self {
        Self {
            players: 50,
            monsters: 35,
        }
    }
}

impl Adventures {
    pub fn get(&self, id: AdventureId) -> Option<&Arc<Adventure>> {
        self.all.iter().find(|it| it.id == id)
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

fn if_changed<T: PartialEq + Clone>(
    old: &T,
    new: &T,
    rewrite: fn(T) -> Rewrite,
) -> Option<Rewrite> {
    (old != new).then(|| rewrite(new.clone()))
}

impl Adventure {
    pub fn encounter(&self, id: EncounterId) -> Option<&Encounter> {
        self.encounters.iter().find(|it| it.id == id)
    }

    /// How many more crew the encounter needs than there are.
    pub fn crew_lacking(&self, encounter: &Encounter) -> u32 {
        match self.crew {
            0 => 0,
            crew => encounter.crew_needed().saturating_sub(crew),
        }
    }

    pub fn check(&self) -> Result<(), PastLimit> {
        checked_name(&self.name)
            .and(checked_note(&self.notes))
            .map(drop)
    }

    pub fn rewrites_to(&self, new: &Self) -> Vec<Rewrite> {
        let rewrites = [
            if_changed(&self.name, &new.name.trim().into(), Rewrite::Name),
            if_changed(&self.notes, &new.notes, Rewrite::Notes),
            if_changed(&self.crew, &new.crew, Rewrite::Crew),
        ];
        rewrites.into_iter().flatten().collect()
    }

    /// The order with the encounter at `place` and the one after it exchanged.
    pub fn swapping(&self, place: usize) -> Rewrite {
        let mut order: Vec<_> = self.encounters.iter().map(|it| it.id).collect();
        if place + 1 < order.len() {
            order.swap(place, place + 1);
        }
        Rewrite::Order(order)
    }

    /// The order with this encounter, which need not be in it yet, just before that one.
    pub fn putting(&self, id: EncounterId, before: EncounterId) -> Rewrite {
        let mut order: Vec<_> = self.encounters.iter().map(|it| it.id).collect();
        order.retain(|&other| other != id);
        let place = order.iter().position(|&other| other == before);
        order.insert(place.unwrap_or(order.len()), id);
        Rewrite::Order(order)
    }

    pub(super) fn rewrite(&mut self, rewrite: &Rewrite) {
        match rewrite {
            Rewrite::Name(name) => self.name.clone_from(name),
            Rewrite::Notes(notes) => self.notes.clone_from(notes),
            Rewrite::Crew(crew) => self.crew = *crew,
            Rewrite::Retired(retired) => self.retired = *retired,
            Rewrite::Order(order) => {
                let mut rest = std::mem::take(&mut self.encounters);
                for id in order {
                    self.encounters.extend(
                        rest.iter()
                            .position(|it| it.id == *id)
                            .map(|at| rest.remove(at)),
                    );
                }
                self.encounters.append(&mut rest);
            }
            Rewrite::Brief(_) | Rewrite::Monsters(_) | Rewrite::Loot(_) => {}
        }
    }
}

impl Encounter {
    /// One for each monster that is on at once.
    pub fn crew_needed(&self) -> u32 {
        (self.monsters.iter()).fold(0, |all, band| all.saturating_add(band.count))
    }

    pub fn check(&self) -> Result<(), PastLimit> {
        checked_name(&self.name)
            .and(checked_note(&self.brief))
            .and(checked_note(&self.notes))
            .map(drop)
    }

    pub fn rewrites_to(&self, new: &Self) -> Vec<Rewrite> {
        let rewrites = [
            if_changed(&self.name, &new.name.trim().into(), Rewrite::Name),
            if_changed(&self.brief, &new.brief, Rewrite::Brief),
            if_changed(&self.notes, &new.notes, Rewrite::Notes),
            if_changed(&self.monsters, &new.monsters, Rewrite::Monsters),
            if_changed(&self.loot, &new.loot, Rewrite::Loot),
        ];
        rewrites.into_iter().flatten().collect()
    }

    pub(super) fn rewrite(&mut self, rewrite: &Rewrite) {
        match rewrite {
            Rewrite::Name(name) => self.name.clone_from(name),
            Rewrite::Notes(notes) => self.notes.clone_from(notes),
            Rewrite::Brief(brief) => self.brief.clone_from(brief),
            Rewrite::Monsters(monsters) => self.monsters.clone_from(monsters),
            Rewrite::Loot(loot) => self.loot.clone_from(loot),
            Rewrite::Crew(_) | Rewrite::Retired(_) | Rewrite::Order(_) => {}
        }
    }
}
