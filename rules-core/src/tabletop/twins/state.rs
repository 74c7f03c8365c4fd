//! What each phone has lately recorded at one table, and what a referee has yet to look at.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Twinning;
use super::texts::Texts;
use crate::journal::{EntryId, PhoneId, Stamp};
use crate::tabletop::roster::Id;
use crate::tabletop::ruling::Ruling;
use crate::tabletop::{Answer, Fact, Refusal};
use crate::time::Timestamp;

/// More than an evening's. Twins lie close together in time, however late they are merged.
const SIGHTINGS_MAX: usize = 500;
const DOUBTS_MAX: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Twins {
    /// Oldest first.
    sightings: Vec<Sighting>,
    texts: Texts,
    /// For each twin, and all that it made, the id of what counts in its place.
    aliases: BTreeMap<String, String>,
    doubts: Vec<Doubt>,
    counted_once: BTreeSet<[EntryId; 2]>,
    let_stand: BTreeSet<[EntryId; 2]>,
    phones: BTreeSet<PhoneId>,
}

/// One event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sighting {
    matter: u64,
    outcome: u64,
    at: Timestamp,
    counts: EntryId,
    twins: Vec<EntryId>,
    made: Vec<Id>,
}

/// How an entry stands to the sighting in this place.
#[derive(Clone, Copy)]
pub enum Twin {
    Agrees(usize),
    Differs(usize),
    /// Only a referee can tell it from a real repeat.
    Perhaps(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// Both count. With the time of each.
    Twice([EntryId; 2], [Timestamp; 2]),
    /// The first stands.
    Differs([EntryId; 2]),
    /// With why it does nothing.
    Lost(EntryId, String),
    /// The first stands, in the text with this matter.
    Rewritten([EntryId; 2], u64),
}

impl Doubt {
    pub fn pair(&self) -> [EntryId; 2] {
        match *self {
            Self::Twice(pair, _) | Self::Differs(pair) | Self::Rewritten(pair, _) => pair,
            Self::Lost(entry, _) => [entry; 2],
        }
    }
}

/// A correction to a clock can swap two twins' places.
fn in_order([one, other]: [EntryId; 2]) -> [EntryId; 2] {
    [one.min(other), one.max(other)]
}

impl Sighting {
    fn records(&self) -> impl Iterator<Item = EntryId> {
        self.twins.iter().copied().chain([self.counts])
    }

    fn is_unknown_to(&self, stamp: Stamp) -> bool {
        let phone = stamp.id.writer.phone();
        (self.records()).all(|id| id.writer.phone() != phone && !stamp.replaces(id))
    }
}

impl Twins {
    pub fn twin_of(&self, twinning: &Twinning, stamp: Stamp) -> Option<Twin> {
        let newest_on = |matter: u64| {
            let all = self.sightings.iter().enumerate().rev();
            all.filter(move |(_, it)| it.matter == matter)
        };
        match *twinning {
            Twinning::Once { .. } if stamp.is_before_format_3() => None,
            Twinning::Once { matter, outcome } => {
                let (place, earlier) = newest_on(matter).next()?;
                let twin = match earlier.outcome == outcome {
                    true => Twin::Agrees(place),
                    false => Twin::Differs(place),
                };
                earlier.is_unknown_to(stamp).then_some(twin)
            }
            Twinning::Again { matter, within, .. } => {
                let is_one = |id| self.counted_once.contains(&in_order([id, stamp.id]));
                let answered = newest_on(matter).find(|(_, it)| it.records().any(is_one));
                let mut recent = newest_on(matter).filter(|(_, it)| stamp.at - it.at <= within);
                let alike = recent.find(|(_, it)| it.is_unknown_to(stamp));
                let answered = answered.map(|(place, _)| Twin::Agrees(place));
                answered.or(alike.map(|(place, _)| Twin::Perhaps(place)))
            }
            Twinning::States(_) | Twinning::Tidies => None,
        }
    }

    /// Takes an entry with its twin and what came of it, and gives what the log is to say.
    pub fn note_entry<T>(
        &mut self,
        twinning: Twinning,
        twin: Option<Twin>,
        stamp: Stamp,
        event: Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (id, is_current) = (stamp.id, !stamp.is_before_format_3());
        self.phones.insert(id.writer.phone());
        match (twin, &event) {
            (Some(Twin::Agrees(place)), _) => self.join_sighting(place, id, twinning),
            // The rules leave no room for it to have happened again, so nobody need be asked.
            (Some(Twin::Perhaps(place)), Err(_)) if is_current => {
                self.join_sighting(place, id, twinning);
                return Err(Refusal::AlreadyCounted);
            }
            (Some(Twin::Differs(place)), _) => {
                self.raise_doubt(Doubt::Differs([self.sightings[place].counts, id]));
            }
            (Some(Twin::Perhaps(place)), Ok(_)) => {
                let Sighting { counts, at, .. } = self.sightings[place];
                self.raise_doubt(Doubt::Twice([counts, id], [at, stamp.at]));
                self.sight(twinning, stamp);
            }
            (None, Ok(_)) => self.sight(twinning, stamp),
            // With one phone only a strike-out does this, and the log warns of it then.
            (_, Err(why)) => {
                if is_current && self.phones.len() > 1 && !matches!(twinning, Twinning::Tidies) {
                    self.raise_doubt(Doubt::Lost(id, why.to_string()));
                }
            }
        }
        event
    }

    fn sight(&mut self, twinning: Twinning, stamp: Stamp) {
        let (matter, outcome, made) = match twinning {
            Twinning::Once { matter, outcome } => (matter, outcome, Vec::new()),
            Twinning::Again { matter, makes, .. } => (matter, 0, makes),
            Twinning::States(texts) => {
                return texts.iter().for_each(|it| self.texts.note_text(it, stamp));
            }
            Twinning::Tidies => return,
        };
        if self.sightings.len() >= SIGHTINGS_MAX {
            self.sightings.remove(0);
        }
        self.sightings.push(Sighting {
            matter,
            outcome,
            at: stamp.at,
            counts: stamp.id,
            twins: Vec::new(),
            made,
        });
    }

    fn join_sighting(&mut self, place: usize, twin: EntryId, twinning: Twinning) {
        let sighting = &mut self.sightings[place];
        sighting.twins.push(twin);
        (self.aliases).insert(twin.to_string(), sighting.counts.to_string());
        if let Twinning::Again { makes, .. } = twinning {
            let pairs = makes.iter().zip(&sighting.made);
            (self.aliases).extend(pairs.map(|(own, counts)| (own.to_string(), counts.to_string())));
        }
    }

    fn raise_doubt(&mut self, doubt: Doubt) {
        if self.doubts.len() >= DOUBTS_MAX {
            self.doubts.remove(0);
        }
        self.doubts.push(doubt);
    }

    pub fn take_answer(&mut self, answer: Answer) -> Ruling {
        match answer {
            Answer::CountOnce(one, other) => {
                self.counted_once.insert(in_order([one, other]));
                Ruling::new("Recorded twice", "Counted once")
            }
            Answer::LetStand(one, other) => {
                self.let_stand.insert(in_order([one, other]));
                Ruling::new("Checked", "Left as it is")
            }
        }
    }

    /// Ids are stored as text wherever they stand, even as the key of a trait, and are too long to
    /// be typed by chance. So this needs no list of the places in which a fact can name one.
    pub fn renamed(&self, fact: &Fact) -> Fact {
        if self.aliases.is_empty() {
            return fact.clone();
        }
        let mut json = crate::json::to_value(fact).unwrap_or_default();
        let mut left = Vec::from_iter(json.get_mut("event"));
        while let Some(part) = left.pop() {
            match part {
                Value::Array(all) => left.extend(all),
                Value::Object(all) => left.extend(all.values_mut()),
                Value::String(text) => {
                    if let Some(counts) = self.aliases.get(text.as_str()) {
                        text.clone_from(counts);
                    }
                }
                Value::Null | Value::Bool(_) | Value::Number(_) => {}
            }
        }
        Fact::deserialize(json).unwrap_or_else(|_| fact.clone())
    }

    /// Each writer's latest entry of which such a fact, recorded now, would be no twin.
    pub fn known_twins(&self, twinning: &Twinning) -> Vec<EntryId> {
        let mut known: Vec<EntryId> = match twinning {
            Twinning::Once { matter, .. } | Twinning::Again { matter, .. } => {
                let alike = self.sightings.iter().filter(|it| it.matter == *matter);
                alike.flat_map(Sighting::records).collect()
            }
            Twinning::States(texts) => {
                let matters = texts.iter().map(|it| it.matter);
                matters.flat_map(|it| self.texts.entries_on(it)).collect()
            }
            Twinning::Tidies => Vec::new(),
        };
        known.sort_by(|one, other| other.cmp(one));
        known.dedup_by_key(|it| it.writer);
        known
    }

    /// Oldest first, and then the texts.
    pub fn open_doubts(&self) -> Vec<Doubt> {
        let is_open = |it: &&Doubt| !self.let_stand.contains(&in_order(it.pair()));
        let rivals = self.texts.rivals();
        let rivals = rivals.map(|(matter, stands, lost)| Doubt::Rewritten([stands, lost], matter));
        let doubts = self.doubts.iter().filter(is_open).cloned();
        doubts.chain(rivals).collect()
    }
}
