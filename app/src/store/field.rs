//! Recording what happens in the field, with a toast that says what came of it.

use rules_core::aon::campaign::FieldFact;
use rules_core::aon::words;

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
        let mut said = vec![words::field_fact(&after, &first) + "."];
        if let &[who] = first.subjects() {
            let events = recorded.events.iter().take(2);
            said.extend(events.map(|event| words::event(&after, event)));
            if let Some(owner) = after.soul_owner(who).filter(|_| after.is_dead(who)) {
                said.push(format!("The soul goes to {owner}."));
            }
        }
        self.offer_undo(said.join(" "), recorded.ids);
    }

    /// The local date that a new day is named by.
    pub fn today(&self) -> String {
        clock::iso_date(self.now())
    }
}
