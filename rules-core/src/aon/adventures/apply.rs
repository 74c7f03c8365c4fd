//! Applying the facts about adventures.

use std::sync::Arc;

use super::{Adventure, AdventureEvent, AdventureFact, Adventures, Encounter, Run, Share};
use crate::aon::AdventureId;
use crate::aon::campaign::Campaign;

impl Adventures {
    fn get_mut(&mut self, id: AdventureId) -> Result<&mut Adventure, AdventureEvent> {
        let found = self.all.iter_mut().find(|it| it.id == id);
        found
            .map(Arc::make_mut)
            .ok_or(AdventureEvent::NoSuchAdventure)
    }

    fn run_mut(&mut self, id: AdventureId) -> Result<&mut Run, AdventureEvent> {
        self.run
            .as_mut()
            .filter(|run| run.adventure == id)
            .ok_or(AdventureEvent::NotRunning)
    }
}

impl Campaign {
    pub(super) fn apply_adventure(&mut self, fact: &AdventureFact) -> Result<(), AdventureEvent> {
        let adventures = Arc::make_mut(&mut self.adventures);
        match *fact {
            AdventureFact::Add(ref new) if adventures.get(new.id).is_some() => {
                return Err(AdventureEvent::AlreadyAdded);
            }
            AdventureFact::Add(ref new) => adventures.all.push(new.clone().into()),
            AdventureFact::Edit(id, ref rewrites) => {
                let adventure = adventures.get_mut(id)?;
                rewrites.iter().for_each(|it| adventure.rewrite(it));
            }
            AdventureFact::AddEncounter(id, ref new) => {
                let adventure = adventures.get_mut(id)?;
                if adventure.encounter(new.id).is_some() {
                    return Err(AdventureEvent::AlreadyAdded);
                }
                adventure.encounters.push(Encounter::clone(new));
            }
            AdventureFact::EditEncounter(id, which, ref rewrites) => {
                let mut encounters = adventures.get_mut(id)?.encounters.iter_mut();
                let encounter = encounters
                    .find(|it| it.id == which)
                    .ok_or(AdventureEvent::NoSuchEncounter)?;
                rewrites.iter().for_each(|it| encounter.rewrite(it));
            }
            AdventureFact::RemoveEncounter(id, which) => adventures
                .get_mut(id)?
                .encounters
                .retain(|it| it.id != which),
            AdventureFact::Odds(odds) => adventures.odds = odds,
            AdventureFact::Begin(adventure) => {
                adventures
                    .get(adventure)
                    .ok_or(AdventureEvent::NoSuchAdventure)?;
                // A second referee's beginning must not wind back the first one's game.
                if adventures.run_mut(adventure).is_err() {
                    adventures.run = Some(Run {
                        adventure,
                        ..Run::default()
                    });
                }
            }
            AdventureFact::Mark(id, which, stage) => {
                let stages = &mut adventures.run_mut(id)?.stages;
                stages.retain(|&(other, _)| other != which);
                stages.push((which, stage));
            }
            AdventureFact::Loot(id, which, ref shares) => {
                if let Ok(run) = adventures.run_mut(id) {
                    if run.looted.contains(&which) {
                        return Err(AdventureEvent::AlreadyLooted);
                    }
                    run.looted.push(which);
                }
                for Share(who, item, count) in shares {
                    self.field.gain(*who, item, *count);
                }
            }
            AdventureFact::End(id) => _ = adventures.run.take_if(|run| run.adventure == id),
        }
        Ok(())
    }
}
