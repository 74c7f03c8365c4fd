//! The journal: entries that never change, their order, and how they are kept. It knows no game.

mod game;
mod id;

pub use game::{Game, WeekTie};
pub use id::{EntryId, JournalId, PhoneId, WriterId};
