//! The facts that writing and running an adventure record.

use super::{Adventure, AdventureFact, Encounter, Stage};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::dice::Dice;
use crate::aon::field::FieldFact;
use crate::aon::{AdventureId, CharacterId};
use crate::limits::{MONSTERS_MAX, NAME_LETTERS_MAX};
use crate::names::name_key;

impl Campaign {
    /// Adds a copy under a new id, numbered if its name is taken.
    pub fn copy_of(&self, adventure: &Adventure, id: AdventureId) -> AdventureFact {
        let is_free = |name: &String| {
            (self.adventures.all.iter()).all(|it| name_key(&it.name) != name_key(name))
        };
        let stem: String = adventure.name.chars().take(NAME_LETTERS_MAX - 8).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let name = [adventure.name.clone()]
            .into_iter()
            .chain(numbered)
            .find(is_free);
        AdventureFact::Add(Box::new(Adventure {
            id,
            name: name.unwrap_or_default(),
            retired: false,
            ..adventure.clone()
        }))
    }

    /// Starts the encounter and, if it has monsters, a fight.
    pub fn start_encounter(
        &self,
        adventure: AdventureId,
        encounter: &Encounter,
        tracks_monsters: bool,
    ) -> Vec<Fact> {
        // Two referees who each start it get the same monsters, and not two lots.
        let mut dice = Dice(
            adventure.0.rotate_left(17) ^ encounter.id.0.rotate_left(7) ^ u64::from(self.week),
        );
        let new_id =
            || CharacterId(u64::from(dice.below(1 << 24)) << 24 | u64::from(dice.below(1 << 24)));
        let mut ids = std::iter::repeat_with(new_id).take(MONSTERS_MAX);
        let (mut facts, mut after) = (Vec::new(), self.clone());
        for band in encounter.monsters.iter().filter(|_| tracks_monsters) {
            let Some(kind) = self.catalogue.monster(&band.kind) else {
                continue;
            };
            let ids: Vec<_> = ids.by_ref().take(band.count as usize).collect();
            for fact in after.arrival(after.spawn_from(kind, &ids), &ids) {
                after.apply_field(&fact);
                facts.push(fact.into());
            }
        }
        if encounter.crew_needed() > 0 {
            facts.push(after.start_fight().into());
        }
        facts.push(AdventureFact::Mark(adventure, encounter.id, Stage::Started).into());
        facts
    }

    /// Ends any fight, and sends the tracked monsters away.
    pub fn finish_encounter(&self, adventure: AdventureId, encounter: &Encounter) -> Vec<Fact> {
        let mut facts = vec![self.end_fight().into()];
        if !self.session.monsters.is_empty() {
            facts.push(FieldFact::Leave(self.session.monsters.clone()).into());
        }
        facts.push(AdventureFact::Mark(adventure, encounter.id, Stage::Done).into());
        facts
    }
}
