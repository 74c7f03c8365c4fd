//! The facts about safety, as the rest of a campaign needs them.

use super::{Helper, SafetyFact, limits, merging, words};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Family, Permanence};
use crate::aon::chronicle::Memory;
use crate::aon::import::Haul;
use crate::aon::merging::{Changes, Finding, Mend, Topic};
use crate::aon::twins::{Text, Twinning};
use crate::journal::{EntryId, WeekTie};
use crate::limits::PastLimit;
use crate::time::Timestamp;

impl Family for SafetyFact {
    fn apply(&self, campaign: &mut Campaign, _: EntryId, at: Timestamp) -> Vec<Event> {
        campaign.apply_safety(self, at);
        Vec::new()
    }

    fn week_tie(&self) -> Option<WeekTie> {
        None
    }

    fn week_mut(&mut self) -> Option<&mut u32> {
        None
    }

    fn twinning(&self) -> Twinning {
        match self {
            Self::Write(site, line, text) => {
                Twinning::States(vec![Text::new(&("safety", site, line), text, self.clone())])
            }
            // Two referees' notes both stand.
            Self::Crew(..) | Self::Note(_) => Twinning::States(Vec::new()),
        }
    }

    fn yield_to_twin(&self, _: &mut Campaign) {}

    fn permanence(&self) -> Permanence {
        Permanence::Undoable
    }

    fn concerns(&self, who: CharacterId) -> bool {
        let them = Helper::PlayerOf(who);
        matches!(self, Self::Crew(joining, leaving) if joining.contains(&them) || leaving.contains(&them))
    }

    fn check_limits(&self, _: &mut Haul) -> Result<(), PastLimit> {
        limits::check(self)
    }

    fn words(&self, campaign: &Campaign) -> String {
        words::safety_fact(campaign, self)
    }

    fn life(&self) -> Option<CharacterId> {
        None
    }

    fn remember(&self, memory: &mut Memory) {
        if let Self::Crew(joining, _) = self {
            memory.follow_crew(joining.iter().filter_map(Helper::character));
        }
    }

    fn make_up_for(&self, _: &Campaign, _: &Event) -> Mend {
        Mend::EnterAgain
    }

    fn changes(before: &Campaign, after: &Campaign, changes: &mut Changes) {
        changes.add(Topic::Campaign, merging::safety_changes(before, after));
    }

    fn findings(_: &Campaign) -> Vec<Finding> {
        Vec::new()
    }
}
