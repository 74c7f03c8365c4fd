//! Applying the facts about safety, and reading what they leave.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Helper, SafetyFact, SafetyLine, SafetyPage};
use crate::aon::adventures::Adventure;
use crate::aon::campaign::Campaign;
use crate::aon::{AdventureId, CharacterId};
use crate::names::name_key;
use crate::time::{Span, Timestamp};

const NOTES_SHOWN_FOR: Span = Span::hours(24);
pub(super) const CREW_MAX: usize = 500;

impl Helper {
    pub(super) fn character(&self) -> Option<CharacterId> {
        match self {
            Self::PlayerOf(who) => Some(*who),
            Self::Guest(_) => None,
        }
    }

    /// Two referees may spell one guest differently.
    pub(super) fn key(&self) -> (Option<CharacterId>, String) {
        match self {
            Self::PlayerOf(who) => (Some(*who), String::new()),
            Self::Guest(name) => (None, name_key(name)),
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
                notes.drain(..notes.partition_point(|it| at - it.0 >= NOTES_SHOWN_FOR));
                notes.push((at, text.clone()));
            }
        }
    }

    fn change_crew(&mut self, joining: &[Helper], leaving: &[Helper]) {
        let Some(&start) = self.session.starts.first() else {
            return;
        };
        let gone = BTreeSet::from_iter(leaving.iter().map(Helper::key));
        let staying = self.crew().iter().filter(|it| !gone.contains(&it.key()));
        let mut seen = BTreeSet::new();
        let crew = staying.chain(joining).filter(|it| seen.insert(it.key()));
        let crew = Vec::from_iter(crew.take(CREW_MAX).cloned());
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

    pub(crate) fn note_arrival_at(&mut self, adventure: AdventureId) {
        let site = self.session.starts.first().map(|&start| (adventure, start));
        Arc::make_mut(&mut self.safety).site = site;
    }

    /// The adventure that is being run, or was played today, if its site has a page.
    pub(super) fn site(&self) -> Option<&Adventure> {
        let todays = (self.safety.site).filter(|it| self.session.starts.contains(&it.1));
        let running = self.adventures.run.as_ref().map(|it| it.adventure);
        let id = running.or(todays.map(|it| it.0))?;
        let adventure = self.adventures.get(id)?;
        (!self.safety.page(Some(id)).is_empty()).then_some(adventure)
    }

    /// The club's, with each line that today's site has of its own.
    pub fn safety_page(&self) -> SafetyPage {
        let mut page = self.safety.page(None);
        if let Some(site) = self.site() {
            for (line, text) in self.safety.page(Some(site.id)).lines() {
                // The way into one site would lead an ambulance astray at another.
                if line == SafetyLine::Address {
                    page.write(SafetyLine::Access, String::new());
                }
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
