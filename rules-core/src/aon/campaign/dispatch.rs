//! Handing each fact and event to its feature.

use super::{Campaign, Effect, Event, Fact, Family, Happening, Permanence};
use crate::aon::CharacterId;
use crate::aon::adventures::AdventureFact;
use crate::aon::chronicle::{ChronicleFact, Memory};
use crate::aon::club::{ClubFact, Doubt};
use crate::aon::desk::DeskFact;
use crate::aon::downtime::DowntimeFact;
use crate::aon::field::{FieldEvent, FieldFact};
use crate::aon::format2;
use crate::aon::import::Haul;
use crate::aon::keys::KeyFact;
use crate::aon::membership::MembershipFact;
use crate::aon::merging::{Changes, Finding, Mend};
use crate::aon::safety::SafetyFact;
use crate::aon::season::SeasonFact;
use crate::aon::twins::Twinning;
use crate::journal::{EntryId, Game, Stamp, WeekTie};
use crate::limits::PastLimit;
use crate::time::Timestamp;

/// Writes all that depends on the list of features.
macro_rules! families {
    ($($variant:ident($family:ty)),+) => {
        $(impl From<$family> for Fact {
            fn from(fact: $family) -> Self {
                Self::$variant(fact)
            }
        })+

        impl Family for Fact {
            fn apply(&self, campaign: &mut Campaign, entry: EntryId, at: Timestamp) -> Vec<Event> {
                match self { $(Self::$variant(fact) => fact.apply(campaign, entry, at)),+ }
            }

            fn week_tie(&self) -> Option<WeekTie> {
                match self { $(Self::$variant(fact) => fact.week_tie()),+ }
            }

            fn week_mut(&mut self) -> Option<&mut u32> {
                match self { $(Self::$variant(fact) => fact.week_mut()),+ }
            }

            fn twinning(&self) -> Twinning {
                match self { $(Self::$variant(fact) => fact.twinning()),+ }
            }

            fn yield_to_twin(&self, campaign: &mut Campaign) {
                match self { $(Self::$variant(fact) => fact.yield_to_twin(campaign)),+ }
            }

            fn permanence(&self) -> Permanence {
                match self { $(Self::$variant(fact) => fact.permanence()),+ }
            }

            fn concerns(&self, who: CharacterId) -> bool {
                match self { $(Self::$variant(fact) => fact.concerns(who)),+ }
            }

            fn check_limits(&self, haul: &mut Haul) -> Result<(), PastLimit> {
                match self { $(Self::$variant(fact) => fact.check_limits(haul)),+ }
            }

            fn words(&self, campaign: &Campaign) -> String {
                match self { $(Self::$variant(fact) => fact.words(campaign)),+ }
            }

            fn life(&self) -> Option<CharacterId> {
                match self { $(Self::$variant(fact) => fact.life()),+ }
            }

            fn remember(&self, memory: &mut Memory) {
                match self { $(Self::$variant(fact) => fact.remember(memory)),+ }
            }

            fn make_up_for(&self, campaign: &Campaign, event: &Event) -> Mend {
                match self { $(Self::$variant(fact) => fact.make_up_for(campaign, event)),+ }
            }

            fn changes(before: &Campaign, after: &Campaign, changes: &mut Changes) {
                $(<$family>::changes(before, after, changes);)+
            }

            fn findings(campaign: &Campaign) -> Vec<Finding> {
                [$(<$family>::findings(campaign)),+].concat()
            }
        }
    };
}

families!(
    Field(FieldFact),
    Club(ClubFact),
    Desk(DeskFact),
    Membership(MembershipFact),
    Adventure(AdventureFact),
    Key(KeyFact),
    Downtime(DowntimeFact),
    Chronicle(ChronicleFact),
    Safety(SafetyFact),
    Season(SeasonFact)
);

impl Event {
    fn of_its_feature(&self) -> &dyn Happening {
        match self {
            Self::Club(event) => event,
            Self::Field(event) => event,
            Self::Desk(event) => event,
            Self::Adventure(event) => event,
            Self::Downtime(event) => event,
            Self::Twin(event) => event,
        }
    }
}

impl Happening for Event {
    fn who(&self) -> Option<CharacterId> {
        self.of_its_feature().who()
    }

    fn effect(&self, campaign: &Campaign) -> Effect {
        self.of_its_feature().effect(campaign)
    }

    fn doubt(&self, campaign: &Campaign, entry: EntryId) -> Option<(Doubt, Finding)> {
        self.of_its_feature().doubt(campaign, entry)
    }

    fn words(&self, campaign: &Campaign) -> String {
        self.of_its_feature().words(campaign)
    }
}

impl Game for Campaign {
    type Fact = Fact;
    type Event = Event;

    const KIND: &'static str = "campaign";

    fn name(&self) -> &str {
        // One phone may hold a club's campaign, and several characters in it.
        self.membership.as_ref().map_or(&self.name, |it| &it.title)
    }

    fn apply(&mut self, fact: &Fact, stamp: Stamp) -> Vec<Event> {
        self.note_founding(fact, stamp);
        let events = match self.meet_twins(fact.twinning(), stamp) {
            Err(twin) => {
                fact.yield_to_twin(self);
                vec![Event::Twin(twin)]
            }
            Ok(()) if stamp.is_before_format_3() => format2::apply(fact, self, stamp),
            Ok(()) => fact.apply(self, stamp.id, stamp.at),
        };
        self.field.finish_entry();
        events
    }

    fn replaced_by(&self, fact: &Fact) -> Vec<EntryId> {
        self.known_twins(fact)
    }

    fn advance(&mut self, to: Timestamp) -> Vec<(Timestamp, Event)> {
        let mut events = self.end_last_seasons_day(to);
        let ruled = |(at, ruling)| (at, Event::Field(FieldEvent::Ruled(ruling)));
        events.extend(self.field.advance(to).into_iter().map(ruled));
        events
    }

    fn clock_is_running(&self) -> bool {
        self.field.clock_is_running() || self.fight_clock().is_some_and(|fight| !fight.halted)
    }

    fn next_change(&self) -> Option<Timestamp> {
        self.next_change_in_field()
    }

    fn week_tie(fact: &Fact) -> Option<WeekTie> {
        fact.week_tie()
    }

    fn move_to_week(fact: &mut Fact, week: u32) {
        if let Some(named) = fact.week_mut() {
            *named = week;
        }
    }

    fn place_in_beginning(fact: &Fact) -> Option<u8> {
        match fact {
            Fact::Season(fact) => fact.place_in_beginning(),
            _ => None,
        }
    }

    fn is_final(fact: &Fact) -> bool {
        fact.permanence() != Permanence::Undoable
    }
}
