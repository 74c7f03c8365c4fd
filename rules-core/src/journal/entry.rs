//! One line of a journal. This is a saved format.

use serde::{Deserialize, Serialize};

use super::{EntryId, WriterId};
use crate::time::{Span, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<F> {
    pub id: EntryId,
    /// When it was recorded.
    pub at: Timestamp,
    /// How long before that it happened.
    #[serde(default, skip_serializing_if = "Span::is_zero")]
    pub ago: Span,
    pub act: Act<F>,
}

/// Of the strikes and put-backs that name an entry the latest recorded wins, and so does the
/// latest shift. None of those three can itself be struck out or shifted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act<F> {
    Fact(F),
    Strike(Vec<EntryId>),
    PutBack(Vec<EntryId>),
    Shift(ClockShift),
}

/// Says that a run of one writer's entries was recorded by a wrong clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockShift {
    pub writer: WriterId,
    pub first: u32,
    pub last: u32,
    /// Added to their recorded times, in place of any earlier shift.
    pub by: Span,
}

impl<F> Entry<F> {
    pub fn fact(&self) -> Option<&F> {
        match &self.act {
            Act::Fact(fact) => Some(fact),
            _ => None,
        }
    }
}
