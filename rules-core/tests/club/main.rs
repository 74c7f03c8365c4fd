//! What a club starts with and brings: the bundled data, its own catalogue and its spreadsheets.

mod additions;
mod as_clubs_keep_them;
mod catalogue_check;
mod catalogue_editing;
mod catalogue_spreadsheet;
mod controls;
mod example_game;
mod fairness;
mod import_preview;
mod kept_lists;
mod orders;
mod rating;
mod roster_spreadsheet;
mod rulebook;
mod rulebook_questions;
mod spreadsheet_properties;
mod starter;
mod workbooks;

use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::Definition;
use rules_core::journal::{Game, Stamp};
use rules_core::spreadsheets::Problem;
use rules_core::time::Timestamp;

fn starter_definitions() -> Vec<Definition> {
    serde_json::from_str(include_str!("../../data/starter-catalogue.json")).unwrap()
}

fn starter() -> Catalogue {
    Catalogue::default().with(&starter_definitions())
}

fn campaign_with(catalogue: Catalogue) -> Campaign {
    Campaign {
        catalogue: catalogue.into(),
        ..Campaign::default()
    }
}

fn apply(campaign: &mut Campaign, facts: &[Fact]) {
    for fact in facts {
        campaign.apply(fact, Stamp::at(Timestamp(0)));
    }
}

fn messages<T: std::fmt::Debug>(refused: Result<T, Vec<Problem>>) -> Vec<String> {
    refused
        .unwrap_err()
        .iter()
        .map(Problem::to_string)
        .collect()
}
