//! Counting everyone who is present, when someone is really hurt.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::Campaign;
use crate::aon::safety::Helper;
use crate::names::{reading_order, undirected};
use crate::time::{Span, Timestamp};

/// How long a tick lasts if the game is not halted, as when a colleague resumes it too soon.
const TICK_LASTS: Span = Span::minutes(30);

/// Whom this referee has seen, and when. It stays on their phone: nobody should take a colleague's
/// tick, which may come late, for their own eyes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeadCount(Vec<(Helper, Timestamp)>);

/// One person who is present.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub person: Helper,
    /// Their own name, and whom they play or that they crew.
    pub label: String,
    pub is_counted: bool,
}

impl HeadCount {
    /// The party and the crew, by name. A tick from before this halt counts for nothing.
    pub fn heads(&self, campaign: &Campaign) -> Vec<Head> {
        let halts = campaign
            .field
            .fighters()
            .filter_map(|(_, them)| them.halted);
        let since = halts.min().unwrap_or(campaign.field.now() - TICK_LASTS);
        let party = campaign
            .session
            .party
            .iter()
            .map(|&who| Helper::PlayerOf(who));
        let mut present = Vec::from_iter(party);
        let playing = present.len();
        let crew = campaign.crew().iter().filter(|it| !present.contains(it));
        present.extend(Vec::from_iter(crew.cloned()));
        let head = |(place, person): (usize, Helper)| {
            let name = person.known_as(campaign);
            let character = person.character().map(|who| campaign.name_of(who));
            let label = match (character, place < playing) {
                (Some(it), true) if it == name => format!("{it}'s player"),
                (Some(it), false) if it == name => format!("{it}'s player, crew"),
                (Some(it), true) => format!("{name}, playing {it}"),
                _ => format!("{name}, crew"),
            };
            Head {
                is_counted: self.0.iter().any(|it| it.0 == person && it.1 >= since),
                label: undirected(label),
                person,
            }
        };
        let mut heads = Vec::from_iter(present.into_iter().enumerate().map(head));
        heads.sort_by_cached_key(|it| reading_order(&it.label));
        heads
    }

    pub fn toggle(&mut self, head: &Head, now: Timestamp) {
        self.0.retain(|it| it.0 != head.person);
        self.0
            .extend((!head.is_counted).then(|| (head.person.clone(), now)));
    }

    pub fn summary(heads: &[Head]) -> String {
        match heads.iter().filter(|it| it.is_counted).count() {
            counted if counted == heads.len() => format!("All {counted} counted"),
            counted => format!("{counted} of {} counted", heads.len()),
        }
    }
}
