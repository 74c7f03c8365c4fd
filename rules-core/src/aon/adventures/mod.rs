//! Writing, rating and running adventures.

mod adventure;
mod apply;
mod events;
mod facts;
mod family;
mod file;
pub(crate) mod limits;
mod merging;
mod rating;
mod running;
pub mod words;

pub use adventure::{Adventure, Adventures, Band, Encounter, Odds, Rewrite, Run, Stage};
pub use events::AdventureEvent;
pub use facts::{AdventureFact, Share};
pub use file::AdventureFile;
pub use rating::{FIGHTS, Rater, Rating, Risk};
