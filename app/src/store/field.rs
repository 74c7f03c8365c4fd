//! Recording what happens in the field, with a toast that says what came of it.

use rules_core::aon::campaign::Fact;
use rules_core::aon::field::FieldFact;
use rules_core::aon::{campaign, field};
use yew::prelude::*;

use super::journal::Aon;
use crate::platform::clock;

impl Aon {
    /// Records facts as one action. The toast names the first, and any change of triage.
    pub fn tell_field(&self, facts: Vec<FieldFact>) {
        let Some(first) = facts.first().cloned() else {
            return;
        };
        let recorded = self.record(facts.into_iter().map(Into::into).collect());
        let after = self.latest();
        let mut said = vec![field::words::field_fact(&after, &first) + "."];
        if let [who] = *first.subjects() {
            let events = recorded.events.iter().take(2);
            said.extend(events.map(|event| campaign::words::event(&after, event)));
            if let Some(owner) = after.soul_owner(who).filter(|_| after.is_dead(who)) {
                said.push(format!("The soul goes to {owner}."));
            }
        } else if let FieldFact::Hand(..) = first {
            said.extend(
                recorded
                    .events
                    .iter()
                    .map(|event| campaign::words::event(&after, event)),
            );
        }
        self.offer_undo(said.join(" "), recorded.ids);
    }

    /// Records facts as one action. The toast names the last.
    pub fn tell_last(&self, facts: Vec<Fact>) {
        if let Some(last) = facts.last().cloned() {
            let recorded = self.record(facts);
            self.offer_undo(
                campaign::words::fact(&self.latest(), &last) + ".",
                recorded.ids,
            );
        }
    }

    /// A tap that [tells the last](Self::tell_last) of these.
    pub fn on_tell_last(&self, facts: Vec<Fact>) -> Callback<MouseEvent> {
        self.on(move |store| store.tell_last(facts.clone()))
    }

    /// The local date that a new day is named by.
    pub fn today(&self) -> String {
        clock::iso_date(self.now())
    }
}
