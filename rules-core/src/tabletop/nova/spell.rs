//! A spell of the referee's own, and how far a rating reaches.

use super::{Realm, Spell};
use crate::tabletop::input::{BadInput, Limit, check_name, check_note};
use crate::tabletop::roster::Listed;

pub const EFFORT: Limit = Limit::new("Effort", 1, 6);

impl Spell {
    pub fn new(name: &str, realm: Realm, effort: i32) -> Self {
        Self {
            name: name.to_owned(),
            realm,
            effort,
            notes: String::new(),
        }
    }

    pub(super) fn check(&self) -> Result<(), BadInput> {
        check_name("A name", &self.name)?;
        EFFORT.check(self.effort)?;
        check_note("Notes", &self.notes)
    }
}

impl Listed for Spell {
    const NOUN: &'static str = "spell";

    fn name(&self) -> &str {
        &self.name
    }
}

/// The highest Effort that a rating in a realm can attempt.
pub fn reach_of(rating: i32) -> i32 {
    rating + 1
}
