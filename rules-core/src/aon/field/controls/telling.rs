//! Saying what has just happened in the field. The log tells each step as it was then, but what
//! is said at a tap must be true now.

use crate::aon::campaign::{Campaign, Event};
use crate::aon::combat::words::ruling_summary;
use crate::aon::combat::{Reason, Ruling};
use crate::aon::control::Deed;
use crate::aon::field::words::{field_event, field_fact};
use crate::aon::field::{FieldEvent, FieldFact};

/// An entry about one character tells no more of its events than this.
const EVENTS_TOLD_MAX: usize = 2;

/// Says the first fact and, unless it is about the whole party, what came of it.
pub(super) fn told(facts: impl IntoIterator<Item = FieldFact>) -> Deed {
    let facts: Vec<_> = facts.into_iter().collect();
    let Some(first) = facts.first().cloned() else {
        return Deed::unsaid(facts);
    };
    Deed::telling(facts, move |after, _, events| {
        let events = in_the_field(events);
        if let [refusal @ FieldEvent::LeftOn(_)] = &events[..] {
            return field_event(after, refusal);
        }
        let mut said = vec![field_fact(after, &first) + "."];
        let lines = lines(after, &events);
        if let [who] = *first.subjects() {
            // "Bran set to dying" has said it.
            let lines = lines.into_iter().zip(&events);
            let lines = lines.filter(|it| !is_only_set(after, it.1)).map(|it| it.0);
            said.extend(lines.take(EVENTS_TOLD_MAX));
            let owner = after.soul_owner(who).filter(|_| after.is_dead(who));
            said.extend(owner.map(|owner| format!("The soul goes to {owner}.")));
        } else if let FieldFact::Hand(..) = first {
            said.extend(lines);
        }
        said.join(" ")
    })
}

fn is_only_set(campaign: &Campaign, event: &FieldEvent) -> bool {
    event.ruling().is_some_and(|it| {
        let them = campaign.field.fighter(it.who);
        it.reasons == [Reason::StateSet] && them.is_some_and(|them| them.triage() == it.after)
    })
}

pub(super) fn in_the_field(events: &[Event]) -> Vec<FieldEvent> {
    let of_field = |event: &Event| match event {
        Event::Field(event) => Some(event.clone()),
        _ => None,
    };
    events.iter().filter_map(of_field).collect()
}

/// One for each event. The last that changed someone's triage gives the one that they have now.
pub(super) fn lines(campaign: &Campaign, events: &[FieldEvent]) -> Vec<String> {
    let changes = |ruling: &Ruling| ruling.before != ruling.after;
    let line = |(place, event): (usize, &FieldEvent)| {
        let Some(ruling) = event.ruling() else {
            return field_event(campaign, event);
        };
        let mut later = events[place + 1..].iter().filter_map(FieldEvent::ruling);
        let is_last_change =
            changes(ruling) && !later.any(|it| it.who == ruling.who && changes(it));
        let (name, summary) = (campaign.name_of(ruling.who), ruling_summary(ruling));
        match campaign
            .field
            .fighter(ruling.who)
            .filter(|_| is_last_change)
        {
            Some(them) => format!("{name} is {}. {summary}", them.triage()),
            None => format!("{name}: {summary}"),
        }
    };
    events.iter().enumerate().map(line).collect()
}
