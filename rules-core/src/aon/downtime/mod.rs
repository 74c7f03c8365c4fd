//! What characters do between games, and the referees' answers.

mod facts;
pub mod words;

pub use facts::{Downtime, DowntimeFact, Gifts};
