//! What the journal needs from a game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{EntryId, Stamp, WeekTie};
use crate::time::Timestamp;

/// A game's state, worked out by replaying facts from `Default`.
///
/// The state is cloned for every tick and preview, so its bulk belongs behind `Rc`. Checkpoints
/// save it with postcard, which cannot read skipped, flattened or internally tagged fields.
pub trait Game: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// What is stored, as JSON, for ever.
    type Fact: Clone + Serialize + DeserializeOwned + 'static;
    /// Something that a fact or a clock did, with its reasons. Never stored.
    type Event: Clone + 'static;

    /// Tells this game's journals from another's, in storage keys and files.
    const KIND: &'static str;

    /// What the user calls this journal.
    fn name(&self) -> &str;

    /// Applies a fact at its effective time, to which the clocks have already been advanced.
    /// It never fails: a fact that makes no sense here does nothing, and an event says why.
    fn apply(&mut self, fact: &Self::Fact, stamp: Stamp) -> Vec<Self::Event>;

    /// The entries that this fact would replace, if it were recorded now.
    fn replaced_by(&self, _fact: &Self::Fact) -> Vec<EntryId> {
        Vec::new()
    }

    /// Runs the clocks forward and tells what they did, in order. It is called before every
    /// entry, so it must cost next to nothing when no clock is due.
    fn advance(&mut self, _to: Timestamp) -> Vec<(Timestamp, Self::Event)> {
        Vec::new()
    }

    /// Whether anything on screen changes as time passes.
    fn clock_is_running(&self) -> bool {
        false
    }

    /// When time alone will next change more than the figures on a clock. It may be too early,
    /// but never too late.
    fn next_change(&self) -> Option<Timestamp> {
        None
    }

    fn week_tie(_fact: &Self::Fact) -> Option<WeekTie> {
        None
    }

    /// Makes a fact name an earlier week, whose close has been undone.
    fn move_to_week(_fact: &mut Self::Fact, _week: u32) {}

    /// For a fact that says how things stood as the journal began, its place among those. They
    /// apply before any other, whatever the clocks said.
    fn place_in_beginning(_fact: &Self::Fact) -> Option<u8> {
        None
    }

    /// Whether the fact stands even if it is struck out.
    fn is_final(_fact: &Self::Fact) -> bool {
        false
    }
}
