//! A reason, with whose rule it is and where to read it.

use serde::Serialize;

use crate::aon::Authority;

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
    pub(super) fn new(text: String, authority: Authority, section: &'static str) -> Self {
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
