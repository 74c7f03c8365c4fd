//! The pad's last entry, which can be undone, put back or replaced.

use super::ledger::Ledger;
use super::readout::Readout;
use super::taps::PadTap;
use crate::aon::CharacterId;
use crate::aon::control::Offer;
use crate::aon::field::controls::telling::in_the_field;
use crate::aon::field::{FieldEvent, FieldFact};
use crate::journal::EntryId;
use crate::time::{Span, Timestamp};

#[derive(Debug)]
pub(super) struct Entered {
    pub fact: FieldFact,
    pub events: Vec<FieldEvent>,
    pub at: Timestamp,
    /// What could take its place.
    pub amendments: Vec<Offer<PadTap>>,
    pub readout: Readout,
    pub is_undone: bool,
    who: CharacterId,
    ids: Vec<EntryId>,
}

impl Entered {
    /// `who` is the pad's own character.
    pub fn record(who: CharacterId, fact: FieldFact, ago: Span, book: &mut dyn Ledger) -> Self {
        let mut recorded = book.enter(ago, fact.clone().into());
        let events = in_the_field(&recorded.events);
        // The fight gets an entry of its own, so that it stays if the blow is struck out later.
        if let FieldFact::Call { party, .. } = &fact
            && (events.iter()).any(|event| matches!(event, FieldEvent::FightBegan(_)))
        {
            let start = FieldFact::FightStarts(party.clone());
            (recorded.ids).extend(book.enter(ago, start.into()).ids);
        }
        Self {
            readout: Readout::of(&book.state(), who, &fact, &events),
            fact,
            events,
            at: book.now() - ago,
            amendments: Vec::new(),
            is_undone: false,
            who,
            ids: recorded.ids,
        }
    }

    pub fn undo(&mut self, book: &mut dyn Ledger) {
        book.strike(self.ids.clone());
        self.readout = Readout::undone(&book.state(), &self.fact);
        self.is_undone = true;
    }

    pub fn put_back(&mut self, book: &mut dyn Ledger) {
        book.put_back(self.ids.clone());
        self.readout = Readout::of(&book.state(), self.who, &self.fact, &self.events);
        self.is_undone = false;
    }

    /// Strikes it out, and tells how long ago to date what takes its place.
    pub fn make_way(&self, book: &mut dyn Ledger) -> Span {
        book.strike(self.ids.clone());
        book.now() - self.at
    }
}
