//! For a club's site or chat bot: rule on a call, check a swap, read a backup.
//!
//! ```
//! use rules_core::api::{Call, Target, rule_on};
//!
//! let knight = Target::new(2, 3);
//! let ruling = rule_on(&knight, &Call::new("through").at("left arm"))?;
//! assert_eq!(ruling.state.triage, "wounded");
//! assert_eq!(ruling.state.armour, 3);
//! # Ok::<(), rules_core::api::Error>(())
//! ```
//!
//! Words go in as players write them, in any letter case, and come out in lower case with
//! hyphens. Those words, and every type here, are stable. Sentences are for people and may be
//! reworded, and structs may gain fields.

mod campaign;
mod club;
mod rulings;
mod target;

pub use campaign::{Campaign, Character, SwapCheck};
pub use club::{ClubCall, Item, Status};
pub use rulings::{Borne, Call, Ruling, State, rule_on};
use serde::Serialize;
pub use target::Target;

use crate::aon::Authority;

/// Input that could not be used. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Why a ruling or a refusal is what it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    pub text: String,
    /// `source`, `project-ruling` or `house-rule`.
    pub authority: &'static str,
    /// Where the rule book has it: the app's address followed by `#/rules/aon/` and this.
    pub section: &'static str,
}

impl Reason {
    fn new(text: String, authority: Authority, section: &'static str) -> Self {
        let authority = match authority {
            Authority::Source => "source",
            Authority::ProjectRuling => "project-ruling",
            Authority::HouseRule => "house-rule",
        };
        Self {
            text,
            authority,
            section,
        }
    }
}
