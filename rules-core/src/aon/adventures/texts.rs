//! The typed texts in an edit to an adventure or an encounter.

use super::{AdventureEvent, AdventureFact, Encounter, Rewrite};
use crate::aon::twins::{Text, Twinning};
use crate::aon::{AdventureId, EncounterId};

pub(super) fn adventure(id: AdventureId, rewrites: &[Rewrite]) -> Twinning {
    let text = |rewrite: &Rewrite| {
        let (field, text) = typed(rewrite)?;
        let alone = AdventureFact::Edit(id, vec![rewrite.clone()]);
        Some(Text::new(&("adventure", id, field), text, alone))
    };
    Twinning::States(rewrites.iter().filter_map(text).collect())
}

pub(super) fn encounter(id: AdventureId, which: EncounterId, rewrites: &[Rewrite]) -> Twinning {
    let text = |rewrite: &Rewrite| {
        let (field, text) = typed(rewrite)?;
        let alone = AdventureFact::EditEncounter(id, which, vec![rewrite.clone()]);
        Some(Text::new(&("encounter", id, which, field), text, alone))
    };
    Twinning::States(rewrites.iter().filter_map(text).collect())
}

/// What to say of an edit whose encounter has been removed.
pub(super) fn left_over(rewrites: &[Rewrite]) -> AdventureEvent {
    match quoted(rewrites.iter().filter_map(typed)) {
        texts if texts.is_empty() => AdventureEvent::NoSuchEncounter,
        texts => AdventureEvent::EncounterGone(texts),
    }
}

impl Encounter {
    /// In the three groups that a removal has a checksum for.
    fn texts(&self) -> [Vec<(&'static str, &str)>; 3] {
        [
            vec![("name", &self.name)],
            vec![
                ("brief", &self.brief),
                ("place", &self.place),
                ("props", &self.props),
            ],
            vec![("notes", &self.notes)],
        ]
    }

    pub(super) fn as_seen(&self) -> [u32; 3] {
        self.texts().map(|group| {
            crate::journal::checksum(&String::from_iter(group.into_iter().map(|it| it.1)))
        })
    }

    /// The texts that have been written since it was `seen`.
    pub(super) fn unseen(&self, seen: [u32; 3]) -> Vec<String> {
        let (now, texts) = (self.as_seen(), self.texts());
        let changed = (0..3).filter(|&place| now[place] != seen[place]);
        quoted(changed.flat_map(|place| texts[place].clone()))
    }
}

fn quoted<'a>(texts: impl Iterator<Item = (&'static str, &'a str)>) -> Vec<String> {
    let filled = texts.filter(|(_, text)| !text.is_empty());
    filled
        .map(|(field, text)| format!("{field} “{text}”"))
        .collect()
}

fn typed(rewrite: &Rewrite) -> Option<(&'static str, &str)> {
    match rewrite {
        Rewrite::Name(name) => Some(("name", name)),
        Rewrite::Notes(notes) => Some(("notes", notes)),
        Rewrite::Brief(brief) => Some(("brief", brief)),
        Rewrite::Place(place) => Some(("place", place)),
        Rewrite::Props(props) => Some(("props", props)),
        Rewrite::Crew(_)
        | Rewrite::Minutes(_)
        | Rewrite::Retired(_)
        | Rewrite::Order(_)
        | Rewrite::Monsters(_)
        | Rewrite::Loot(_) => None,
    }
}
