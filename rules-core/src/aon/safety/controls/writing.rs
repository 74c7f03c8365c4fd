//! Saving a safety page, and a timed note.

use crate::aon::AdventureId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Tap};
use crate::aon::safety::apply::CREW_MAX;
use crate::aon::safety::{SafetyFact, SafetyLine, SafetyPage};
use crate::limits::{PastLimit, checked_note};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SafetyRefusal {
    #[error("Give one number to dial, such as 999. Any other can go with the first-aider.")]
    NotANumber,
    #[error("The note is empty.")]
    NoNote,
    #[error("Someone of that name is on the crew already. If this is another, add a surname.")]
    NameTaken,
    #[error("The crew is at its limit of {CREW_MAX}.")]
    CrewIsFull,
    #[error("{0}")]
    PastLimit(#[from] PastLimit),
}

/// The club's page, or an adventure's. It records only the lines that were changed.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveSafetyPage(pub Option<AdventureId>, pub SafetyPage);

impl SaveSafetyPage {
    /// Whether to ask for one: an adventure is about to set out, with nothing on the page.
    pub fn is_asked_for(campaign: &Campaign) -> bool {
        let is_setting_out =
            (campaign.adventures.run.as_ref()).is_some_and(|it| !it.has_progress());
        is_setting_out && campaign.safety_page().is_empty()
    }

    pub fn check_line(&self, line: SafetyLine) -> Result<(), SafetyRefusal> {
        let text = checked_note(self.1.line(line))?.trim();
        match line == SafetyLine::Number && !text.is_empty() && self.1.number_to_dial().is_none() {
            true => Err(SafetyRefusal::NotANumber),
            false => Ok(()),
        }
    }
}

impl Tap for SaveSafetyPage {
    type Refusal = SafetyRefusal;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, SafetyRefusal> {
        SafetyLine::ALL
            .iter()
            .try_for_each(|&it| self.check_line(it))?;
        let edits = campaign.safety.page(self.0).edits_to(&self.1, self.0);
        Ok(Deed::of_changes(edits, "The safety page is saved."))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimedNote(pub String);

impl TimedNote {
    /// The one that needs no typing.
    pub fn help_called() -> Self {
        Self("Help called".into())
    }
}

impl Tap for TimedNote {
    type Refusal = SafetyRefusal;

    fn deed(&self, _: &Campaign) -> Result<Deed, SafetyRefusal> {
        match checked_note(self.0.trim())? {
            "" => Err(SafetyRefusal::NoNote),
            text => Ok(Deed::saying(
                [SafetyFact::Note(text.into())],
                "Noted, with the time.",
            )),
        }
    }
}
