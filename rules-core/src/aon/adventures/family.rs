//! The facts about adventures, as the rest of a campaign needs them.

use super::limits::{check_adventure, check_bands, check_encounter};
use super::{AdventureEvent, AdventureFact, Rewrite, Step, merging, twins, words};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Effect, Event, Family, Happening, Permanence};
use crate::aon::chronicle::{Memory, MomentKind};
use crate::aon::club::Doubt;
use crate::aon::field::limits::check_field_fact;
use crate::aon::import::Haul;
use crate::aon::merging::{Changes, Finding, Mend, Topic};
use crate::aon::twins::Twinning;
use crate::journal::{EntryId, WeekTie};
use crate::limits::{PastLimit, check_counts, check_length, check_note};
use crate::time::Timestamp;

impl Family for AdventureFact {
    fn apply(&self, campaign: &mut Campaign, entry: EntryId, at: Timestamp) -> Vec<Event> {
        (campaign.apply_adventure(self, entry, at)).unwrap_or_else(|it| vec![Event::Adventure(it)])
    }

    fn week_mut(&mut self) -> Option<&mut u32> {
        None
    }

    fn week_tie(&self) -> Option<WeekTie> {
        None
    }

    fn twinning(&self) -> Twinning {
        twins::twinning(self)
    }

    fn yield_to_twin(&self, _: &mut Campaign) {}

    fn permanence(&self) -> Permanence {
        Permanence::Undoable
    }

    fn concerns(&self, character: CharacterId) -> bool {
        match self {
            Self::Loot(.., shares) | Self::Step(.., Step::Loot(_, shares)) => {
                shares.iter().any(|share| share.0 == character)
            }
            _ => (self.at_most_on_the_field().iter()).any(|it| it.concerns(character)),
        }
    }

    fn check_limits(&self, haul: &mut Haul) -> Result<(), PastLimit> {
        use AdventureFact::*;
        match self {
            Add(adventure) => check_adventure(adventure),
            AddEncounter(_, encounter) => check_encounter(encounter),
            Edit(_, rewrites) | EditEncounter(.., rewrites) => {
                rewrites.iter().try_for_each(|it| match it {
                    Rewrite::Name(name) => check_length(name),
                    Rewrite::Notes(text)
                    | Rewrite::Brief(text)
                    | Rewrite::Place(text)
                    | Rewrite::Props(text) => check_note(text),
                    Rewrite::Order(order) => check_counts([order.len()]),
                    Rewrite::Monsters(bands) => check_bands(bands),
                    Rewrite::Loot(loot) => check_counts([loot.len()]),
                    Rewrite::Crew(_) | Rewrite::Retired(_) | Rewrite::Minutes(_) => Ok(()),
                })
            }
            Loot(.., shares) | Step(.., super::Step::Loot(_, shares)) => {
                check_counts([shares.len()])
            }
            Step(..) => {
                let facts = self.at_most_on_the_field();
                check_counts([facts.len()])?;
                facts.iter().try_for_each(|it| check_field_fact(it, haul))
            }
            RemoveEncounter(..) | RemoveAsSeen(..) | Odds(_) | Begin(_) | Mark(..) | End(_) => {
                Ok(())
            }
        }
    }

    fn words(&self, campaign: &Campaign) -> String {
        words::adventure_fact(campaign, self)
    }

    fn life(&self) -> Option<CharacterId> {
        None
    }

    fn remember(&self, memory: &mut Memory) {
        let is_memorable = match self {
            Self::Step(.., Step::Loot(_, shares)) => !shares.is_empty(),
            Self::Step(.., step) => matches!(step, Step::Begin | Step::CarryOn(_)),
            _ => matches!(self, Self::Begin(_) | Self::Loot(..)),
        };
        if is_memorable {
            memory.note_as_logged(MomentKind::Adventure, self.words(memory.then));
        }
        if let Self::Step(id, _, Step::Begin | Step::CarryOn(_)) | Self::Begin(id) = *self {
            memory.note_played(id);
        }
        // A referee whose only taps were these was at the session too.
        for fact in self.at_most_on_the_field() {
            fact.remember(memory);
        }
    }

    fn make_up_for(&self, _: &Campaign, _: &Event) -> Mend {
        match self {
            // That brings the encounter back.
            Self::RemoveAsSeen(..) => Mend::StrikeOut,
            _ => Mend::EnterAgain,
        }
    }

    fn changes(before: &Campaign, after: &Campaign, changes: &mut Changes) {
        changes.add(Topic::Adventures, merging::adventure_changes(before, after));
    }

    fn findings(_: &Campaign) -> Vec<Finding> {
        Vec::new()
    }
}

impl Happening for AdventureEvent {
    fn who(&self) -> Option<CharacterId> {
        None
    }

    fn effect(&self, _: &Campaign) -> Effect {
        match self {
            Self::LootedOtherwise(_) | Self::EncounterGone(_) | Self::RemovedUnseen(_) => {
                Effect::Lost
            }
            _ => Effect::Needless,
        }
    }

    fn doubt(&self, _: &Campaign, _: EntryId) -> Option<(Doubt, Finding)> {
        None
    }

    fn words(&self, campaign: &Campaign) -> String {
        words::adventure_event(campaign, self)
    }
}
