//! A preview in the making, to which each feature adds what it sees.

use super::Change;
use crate::aon::campaign::Campaign;

/// Changes of one severity are told in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    ThisPhone,
    Campaign,
    Week,
    HouseRules,
    Characters,
    Session,
    Adventures,
    Desk,
    Players,
    Catalogue,
}

#[derive(Default)]
pub struct Changes {
    lines: Vec<(Topic, Change)>,
    for_players: Vec<Option<String>>,
}

impl Changes {
    pub fn add(&mut self, topic: Topic, changes: impl IntoIterator<Item = Change>) {
        self.lines.extend(changes.into_iter().map(|it| (topic, it)));
    }

    /// Adds a sentence to the one line about what players will be sent.
    pub fn add_for_players(&mut self, after: &Campaign, sentence: Option<String>) {
        self.for_players
            .push(sentence.filter(|_| !after.is_a_players()));
    }

    pub fn gravest_first(mut self) -> Vec<Change> {
        let for_players = std::mem::take(&mut self.for_players);
        self.add(Topic::Players, Change::of_sentences("Players", for_players));
        self.lines
            .sort_by_key(|(topic, change)| (change.severity, *topic));
        self.lines.into_iter().map(|(_, change)| change).collect()
    }
}
