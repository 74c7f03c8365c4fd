//! The control that asks which of two copies of one entry is right.

use crate::aon::campaign::{Campaign, Family};
use crate::aon::control::Offer;
use crate::journal::{Act, Book, Entry, Game};
use crate::phrases::counted;
use crate::tabletop::{self, Tabletop};
use crate::time::Timestamp;

/// How many letters are shown on each side of where two copies first differ.
const AROUND: usize = 24;

/// A game whose facts can be shown alone.
pub trait Worded: Game {
    fn fact_in_words(&self, fact: &Self::Fact) -> String;
}

impl Worded for Campaign {
    fn fact_in_words(&self, fact: &Self::Fact) -> String {
        fact.words(self)
    }
}

impl Worded for Tabletop {
    fn fact_in_words(&self, fact: &Self::Fact) -> String {
        tabletop::words::entered(self, fact)
    }
}

pub const QUESTION: &str = "One record has two copies that differ, so one of them is damaged. This \
    phone's counts until you say which is right.";

/// One of the two copies.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub words: String,
    pub at: Timestamp,
    /// Its saved text where the two differ, since the words may not show that.
    pub excerpt: String,
    pub offer: Offer<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    dispute: String,
    ours_is_right: bool,
}

/// This phone's copy and then the other, of the next entry to ask about.
pub fn versions<G: Worded>(book: &Book<G>) -> Option<[Version; 2]> {
    let (dispute, game) = (book.dispute()?, book.state());
    let text = |entry| serde_json::to_string(entry).unwrap_or_default();
    let (ours, theirs) = (text(&dispute.ours), text(&dispute.theirs));
    let pairs = ours.chars().zip(theirs.chars());
    let from = (pairs.take_while(|(a, b)| a == b).count()).saturating_sub(AROUND);
    let version = |entry: &Entry<G::Fact>, text: &str, ours_is_right, label: &str| {
        let choice = Choice {
            dispute: dispute.name.clone(),
            ours_is_right,
        };
        Version {
            words: entry_in_words(&game, entry),
            at: entry.at - entry.ago,
            excerpt: text.chars().skip(from).take(2 * AROUND).collect(),
            offer: Offer::new(choice, label),
        }
    };
    Some([
        version(&dispute.ours, &ours, true, "This phone's is right"),
        version(&dispute.theirs, &theirs, false, "The other is right"),
    ])
}

impl Choice {
    /// Gives what to say.
    pub fn tap<G: Game>(&self, book: &mut Book<G>) -> String {
        match book.settle_dispute(&self.dispute, self.ours_is_right) {
            Ok(()) if self.ours_is_right => "Kept this phone's. The other is set aside.".into(),
            Ok(()) => "Repaired. This phone's copy is set aside.".into(),
            Err(no_room) => no_room.to_string(),
        }
    }
}

fn entry_in_words<G: Worded>(game: &G, entry: &Entry<G::Fact>) -> String {
    match &entry.act {
        Act::Fact(fact) => game.fact_in_words(fact),
        Act::Strike(ids) => format!("Struck out {}", counted(ids.len(), "record", "records")),
        Act::PutBack(ids) => format!("Put back {}", counted(ids.len(), "record", "records")),
        Act::Shift(shift) => format!("Some records' times corrected by {}", shift.by),
    }
}
