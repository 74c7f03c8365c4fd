//! Rulings that record nothing: asking "what if", and the drill.

mod ask;
mod drill;
mod posing;
mod situation;
pub mod words;

pub use ask::{Ask, Mortal};
pub use drill::Drill;
pub use situation::{Ground, Happening, Played, SUBJECT, Situation};
