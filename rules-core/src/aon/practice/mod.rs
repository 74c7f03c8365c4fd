//! Made-up situations, for asking "what if" and for the drill.

mod drill;
pub mod words;

pub use drill::{Drill, Ground, Happening, Played, SUBJECT, Situation};
