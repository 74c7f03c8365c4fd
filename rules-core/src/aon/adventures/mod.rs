//! Writing, rating and running adventures.

mod adventure;
mod facts;
mod file;
mod rating;
mod running;
pub mod words;

pub use adventure::{Adventure, Adventures, Band, Encounter, Odds, Rewrite, Run, Stage};
pub use facts::{AdventureEvent, AdventureFact, Share};
pub use file::AdventureFile;
pub use rating::{FIGHTS, Rater, Rating, Risk};
