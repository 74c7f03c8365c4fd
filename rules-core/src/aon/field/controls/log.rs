//! What the campaign's log lists and says, for everyone or for one character.

use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Family, Happening, words};
use crate::journal::Line;

/// An entry for a whole party tells this many outcomes, and counts the rest.
const OUTCOMES_MAX: usize = 8;

/// Whom the log is about, if not everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogFilter(pub Option<CharacterId>);

impl LogFilter {
    pub fn takes(self, line: &Line<Campaign>) -> bool {
        let fact = line.entry.and_then(|entry| entry.fact());
        self.0.is_none_or(|who| {
            fact.is_some_and(|fact| fact.concerns(who))
                || line.events.iter().any(|event| event.who() == Some(who))
        })
    }

    /// A line's title, and its outcomes.
    pub fn tells(self, campaign: &Campaign, line: &Line<Campaign>) -> (String, Vec<String>) {
        let events = line.events.iter().filter(|event| self.bears_on(event));
        let mut outcomes: Vec<_> = events.map(|event| words::event(campaign, event)).collect();
        outcomes.retain(|outcome| !outcome.is_empty());
        let Some(entry) = line.entry else {
            return (outcomes.concat(), Vec::new());
        };
        if let more @ 1.. = outcomes.len().saturating_sub(OUTCOMES_MAX) {
            outcomes.truncate(OUTCOMES_MAX);
            outcomes.push(format!("And {more} more."));
        }
        let title = entry.fact().map(|fact| words::fact(campaign, fact));
        (title.unwrap_or_default(), outcomes)
    }

    fn bears_on(self, event: &Event) -> bool {
        self.0.is_none() || event.who().is_none() || event.who() == self.0
    }
}
