//! What the pad reads out after an entry.

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::ruling_summary;
use crate::aon::combat::{Involvement, Ruling};
use crate::aon::field::controls::telling::lines;
use crate::aon::field::{FieldEvent, FieldFact, words};

/// It is true of the moment of the tap, and does not change as it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub headline: String,
    /// The main reason for the pad's own character, and then a line for all else that happened.
    pub lines: Vec<ReadoutLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReadoutLine {
    pub words: String,
    pub warns: bool,
}

impl Readout {
    pub(super) fn of(
        campaign: &Campaign,
        who: CharacterId,
        fact: &FieldFact,
        events: &[FieldEvent],
    ) -> Self {
        // A blow that starts a fight also rules on bystanders, who must not be taken for its target.
        let is_own = |event: &FieldEvent| {
            let ruling = event.ruling().filter(|_| *fact.subjects() == [who]);
            ruling.is_some_and(|it| it.who == who && it.role == Involvement::Subject)
        };
        let place = events.iter().position(is_own);
        let own = place.and_then(|place| events[place].ruling());
        let mut others: Vec<_> = (lines(campaign, events).into_iter().zip(events))
            .map(|(words, event)| ReadoutLine::of(words, event.ruling()))
            .collect();
        if let Some(place) = place {
            others.remove(place);
        }
        let reason = own.map(|ruling| ReadoutLine::of(ruling_summary(ruling), own));
        Self {
            headline: words::headline(campaign, fact, own),
            lines: reason.into_iter().chain(others).collect(),
        }
    }

    pub(super) fn undone(campaign: &Campaign, fact: &FieldFact) -> Self {
        Self {
            headline: format!("Undone: {}.", words::field_fact(campaign, fact)),
            lines: Vec::new(),
        }
    }
}

impl ReadoutLine {
    fn of(words: String, ruling: Option<&Ruling>) -> Self {
        let warns = ruling.is_some_and(|it| it.did_nothing() || it.warnings().next().is_some());
        Self { words, warns }
    }
}
