//! The limits on what is typed or sent about safety.

use super::{Helper, SafetyFact, SafetyPage};
use crate::limits::{PastLimit, check_counts, check_length, check_note};

impl SafetyPage {
    pub(crate) fn check(&self) -> Result<(), PastLimit> {
        self.lines().try_for_each(|(_, text)| check_note(text))
    }
}

pub(super) fn check(fact: &SafetyFact) -> Result<(), PastLimit> {
    match fact {
        SafetyFact::Write(.., text) | SafetyFact::Note(text) => check_note(text),
        SafetyFact::Crew(joining, leaving) => {
            check_counts([joining.len(), leaving.len()])?;
            joining.iter().chain(leaving).try_for_each(|it| match it {
                Helper::Guest(name) => check_length(name),
                Helper::PlayerOf(_) => Ok(()),
            })
        }
    }
}
