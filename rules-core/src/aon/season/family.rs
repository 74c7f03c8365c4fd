//! The facts about seasons, as the rest of a campaign needs them.

use super::{Carried, SeasonFact, limits, words};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Family, Permanence};
use crate::aon::chronicle::Memory;
use crate::aon::import::Haul;
use crate::aon::merging::{Changes, Finding, Mend, Topic};
use crate::aon::twins::Twinning;
use crate::journal::{EntryId, WeekTie};
use crate::limits::PastLimit;
use crate::time::Timestamp;

impl SeasonFact {
    /// Someone who is brought in was there all along, so that whatever named them meanwhile counts.
    pub(crate) fn place_in_beginning(&self) -> Option<u8> {
        match self {
            Self::Begin(_) => Some(0),
            Self::Bring(_) => Some(1),
            Self::Leave(_) => None,
        }
    }

    fn carried(&self) -> &[Carried] {
        match self {
            Self::Begin(it) => &it.characters,
            Self::Bring(them) => std::slice::from_ref(them),
            Self::Leave(_) => &[],
        }
    }
}

impl Family for SeasonFact {
    fn apply(&self, campaign: &mut Campaign, _: EntryId, _: Timestamp) -> Vec<Event> {
        campaign.apply_season(self);
        Vec::new()
    }

    fn week_tie(&self) -> Option<WeekTie> {
        None
    }

    fn week_mut(&mut self) -> Option<&mut u32> {
        None
    }

    fn twinning(&self) -> Twinning {
        // Nobody is carried in twice.
        Twinning::Tidies
    }

    fn yield_to_twin(&self, _: &mut Campaign) {}

    fn permanence(&self) -> Permanence {
        match self {
            Self::Begin(_) => Permanence::Final,
            Self::Bring(_) | Self::Leave(_) => Permanence::Undoable,
        }
    }

    fn concerns(&self, who: CharacterId) -> bool {
        self.carried().iter().any(|it| it.who == who)
    }

    fn check_limits(&self, haul: &mut Haul) -> Result<(), PastLimit> {
        limits::check(self, haul)
    }

    fn words(&self, _: &Campaign) -> String {
        words::season_fact(self)
    }

    fn life(&self) -> Option<CharacterId> {
        None
    }

    fn remember(&self, memory: &mut Memory) {
        self.carried()
            .iter()
            .for_each(|it| memory.note_carried(it.who));
    }

    fn make_up_for(&self, _: &Campaign, _: &Event) -> Mend {
        Mend::StrikeOut
    }

    fn changes(before: &Campaign, after: &Campaign, changes: &mut Changes) {
        changes.add(Topic::ThisPhone, words::season_change(before, after));
    }

    fn findings(_: &Campaign) -> Vec<Finding> {
        Vec::new()
    }
}
