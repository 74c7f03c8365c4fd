//! What is stored about safety. A saved format: add to it, but change nothing in it.

use serde::{Deserialize, Serialize};

use crate::aon::{AdventureId, CharacterId};
use crate::vocabulary::vocabulary;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SafetyFact {
    /// One line of the club's page or, for its site, of an adventure's. Blank clears it.
    Write(Option<AdventureId>, SafetyLine, String),
    /// Who joins the crew of the session that is on, and who leaves it.
    Crew(Vec<Helper>, Vec<Helper>),
    /// For the referees. Its time is its entry's.
    Note(String),
}

vocabulary! {
    pub enum SafetyLine {
        Number = "number",
        FirstAider = "first-aider",
        Kit = "kit",
        Address = "address",
        Access = "access",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct SafetyPage {
    pub(super) number: String,
    pub(super) first_aider: String,
    pub(super) kit: String,
    pub(super) address: String,
    pub(super) access: String,
}

/// One of the crew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Helper {
    PlayerOf(CharacterId),
    /// Someone with no character, by name.
    Guest(String),
}
