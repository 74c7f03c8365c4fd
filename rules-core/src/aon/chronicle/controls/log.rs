//! The campaign's log: which lines it lists, and what it says of each.

use super::side_effects::side_effects;
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Fact, Family, Happening};
use crate::journal::{EntryId, Line, Narrator};
use crate::time::Timestamp;

/// An entry for a whole party tells this many outcomes, and counts the rest.
const OUTCOMES_MAX: usize = 8;

/// One character, or everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogOf(pub Option<CharacterId>);

impl LogOf {
    fn takes_in(&self, event: &Event) -> bool {
        self.0.is_none() || event.who().is_none() || event.who() == self.0
    }
}

impl Narrator<Campaign> for LogOf {
    fn lists(&self, line: &Line<Campaign>) -> bool {
        self.0.is_none_or(|who| {
            line.entry
                .and_then(|entry| entry.fact())
                .is_some_and(|fact| fact.concerns(who))
                || line.events.iter().any(|event| event.who() == Some(who))
        })
    }

    fn words(&self, campaign: &Campaign, line: &Line<Campaign>) -> (String, Vec<String>) {
        let events = line.events.iter().filter(|event| self.takes_in(event));
        let mut outcomes: Vec<_> = events.map(|event| event.words(campaign)).collect();
        outcomes.retain(|outcome| !outcome.is_empty());
        let Some(entry) = line.entry else {
            return (outcomes.concat(), Vec::new());
        };
        if let more @ 1.. = outcomes.len().saturating_sub(OUTCOMES_MAX) {
            outcomes.truncate(OUTCOMES_MAX);
            outcomes.push(format!("And {more} more."));
        }
        let title = entry.fact().map(|fact| fact.words(campaign));
        (title.unwrap_or_default(), outcomes)
    }

    fn author(&self, campaign: &Campaign, entry: EntryId, at: Timestamp) -> Option<String> {
        campaign.author_of(entry, at).map(Into::into)
    }

    fn side_effects(&self, fact: &Fact, before: &Campaign, after: &Campaign) -> Vec<String> {
        side_effects(fact, before, after)
    }

    fn warnings(&self, before: &Campaign, after: &Campaign) -> Vec<String> {
        fates_changed(before, after)
    }
}

/// Who dies, lives or leaves because an earlier entry was struck out or put back.
fn fates_changed(before: &Campaign, after: &Campaign) -> Vec<String> {
    let players = (before.characters.iter()).filter(|(_, them)| !them.physique.monster);
    let changed = players.filter_map(|(&who, _)| {
        let fate = match (
            before.field.fighter(who)?.is_dead(),
            after.field.fighter(who),
        ) {
            (_, None) => "no longer in the club",
            (false, Some(now)) if now.is_dead_unless_helped() => "now dead unless helped",
            (false, Some(now)) if now.is_dead() => "now dead",
            (true, Some(now)) if !now.is_dead() => "no longer dead",
            _ => return None,
        };
        Some(format!("{} is {fate}.", before.name_of(who)))
    });
    changed.collect()
}
