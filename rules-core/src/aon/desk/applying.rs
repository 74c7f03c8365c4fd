//! A desk fact on its way into the state.

use super::{DeskEvent, DeskNoEffect};
use crate::aon::campaign::Event;
use crate::journal::EntryId;
use crate::time::Timestamp;

pub(crate) type Applied = Result<(), DeskNoEffect>;

/// The entry being applied, and what it has done so far.
pub(crate) struct Applying {
    pub entry: EntryId,
    pub at: Timestamp,
    events: Vec<Event>,
}

impl Applying {
    pub fn run(
        entry: EntryId,
        at: Timestamp,
        apply: impl FnOnce(&mut Self) -> Applied,
    ) -> Vec<Event> {
        let mut applying = Self {
            entry,
            at,
            events: Vec::new(),
        };
        if let Err(why) = apply(&mut applying) {
            applying.tell(DeskEvent::NoEffect(why));
        }
        applying.events
    }

    pub fn tell(&mut self, event: DeskEvent) {
        self.events.push(Event::Desk(event));
    }
}
