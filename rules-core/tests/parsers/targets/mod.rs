//! One target for each parser. Each reads any text, uses what it read as the app would, and panics
//! if that breaks a promise.

mod exchanged;
mod linked;
mod published;
mod saved;
mod workbooks;
mod written;

use std::rc::Rc;

pub use exchanged::{codes, frames, message};
pub use linked::{letter, notice, relay_line};
pub use published::snapshot;
use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::club::ClubFact;
use rules_core::aon::stored::Definition;
use rules_core::journal::{Book, Game, JournalId, MemoryStore, PhoneStorage, Stamp, WriterId};
use rules_core::time::{Span, Timestamp};
pub use saved::{backup, facts, mended, not_whole, rewritten, storage, tabletop};
pub use workbooks::workbook;
pub use written::{call, catalogue, roster, rulebook, scenario, typed};

pub struct Target {
    /// Sound input, to start from.
    pub samples: fn() -> Vec<String>,
    /// Tells whether the text was accepted.
    pub read: fn(&str) -> bool,
}

/// Later than everything in the samples.
const NOW: Timestamp = Timestamp(1_900_000_000_000);

macro_rules! project_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../", $path))
    };
}
use project_file;

#[derive(serde::Deserialize)]
struct Dated {
    ago: Span,
    fact: Fact,
}

fn story() -> Vec<Dated> {
    serde_json::from_str(project_file!("rules-core/data/example-game.json")).unwrap()
}

fn starter() -> Vec<Definition> {
    serde_json::from_str(project_file!("rules-core/data/starter-catalogue.json")).unwrap()
}

fn example_game() -> Campaign {
    thread_local!(static PLAYED: Campaign = {
        let mut campaign = Campaign::default();
        for definition in starter() {
            campaign.apply(&ClubFact::Define(definition).into(), Stamp::at(NOW));
        }
        for Dated { ago, fact } in story() {
            campaign.apply(&fact, Stamp::at(NOW - ago));
        }
        campaign
    });
    PLAYED.with(Campaign::clone)
}

fn empty_book<G: Game>() -> Book<G> {
    Book::open(
        &PhoneStorage::new(Rc::new(MemoryStore::default())),
        JournalId::new(1),
        WriterId(1),
        NOW,
    )
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}
