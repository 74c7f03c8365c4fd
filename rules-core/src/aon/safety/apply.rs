//! Applying the facts about safety, and reading what they leave.

use std::sync::Arc;

use super::{Helper, SafetyFact, SafetyPage};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::names::name_key;
use crate::time::{Span, Timestamp};

const NOTES_SHOWN_FOR: Span = Span::hours(24);

impl Helper {
    pub(super) fn character(&self) -> Option<CharacterId> {
        match self {
            Self::PlayerOf(who) => Some(*who),
            Self::Guest(_) => None,
        }
    }

    /// Two referees may spell one guest differently.
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Guest(a), Self::Guest(b)) => name_key(a) == name_key(b),
            _ => self == other,
        }
    }
}

impl Campaign {
    pub(super) fn apply_safety(&mut self, fact: &SafetyFact, at: Timestamp) {
        match fact {
            SafetyFact::Write(site, line, text) => {
                let pages = &mut Arc::make_mut(&mut self.safety).pages;
                pages.entry(*site).or_default().write(*line, text.clone());
            }
            SafetyFact::Crew(joining, leaving) => self.change_crew(joining, leaving),
            SafetyFact::Note(text) => {
                let notes = &mut Arc::make_mut(&mut self.safety).notes;
                notes.retain(|it| at - it.0 < NOTES_SHOWN_FOR);
                notes.push((at, text.clone()));
            }
        }
    }

    fn change_crew(&mut self, joining: &[Helper], leaving: &[Helper]) {
        let Some(&start) = self.session.starts.first() else {
            return;
        };
        let mut crew = self.crew().to_vec();
        crew.retain(|it| !leaving.iter().any(|gone| gone.is(it)));
        for helper in joining {
            if !crew.iter().any(|it| it.is(helper)) {
                crew.push(helper.clone());
            }
        }
        self.note_taking_part(&Vec::from_iter(
            joining.iter().filter_map(Helper::character),
        ));
        let safety = Arc::make_mut(&mut self.safety);
        (safety.crew, safety.crew_of) = (crew, Some(start));
    }

    /// That of the session which is on.
    pub fn crew(&self) -> &[Helper] {
        match self.safety.crew_of {
            Some(start) if self.session.starts.contains(&start) => &self.safety.crew,
            _ => &[],
        }
    }

    /// The club's, with each line that the adventure being run has for its own site.
    pub fn safety_page(&self) -> SafetyPage {
        let mut page = self.safety.page(None);
        if let Some(run) = &self.adventures.run {
            for (line, text) in self.safety.page(Some(run.adventure)).lines() {
                page.write(line, text.into());
            }
        }
        page
    }

    /// Those of the last day, the latest first.
    pub fn timed_notes(&self) -> impl Iterator<Item = &(Timestamp, String)> {
        let notes = self.safety.notes.iter().rev();
        notes.filter(|it| self.field.now() - it.0 < NOTES_SHOWN_FOR)
    }
}
