//! Writing, rating and running adventures.

mod adventure;
mod apply;
mod controls;
mod crew_pack;
mod events;
mod facts;
mod family;
mod file;
pub(crate) mod limits;
mod merging;
mod rating;
mod run;
mod running;
mod state;
mod stepping;
mod texts;
mod twins;
pub mod words;

pub use controls::*;
pub use crew_pack::{Role, packing_list};
pub use events::AdventureEvent;
pub use facts::{
    Adventure, AdventureFact, AdventureFile, Arrival, Band, Briefing, CrewPack, Encounter, Odds,
    Rewrite, RunId, Scene, Share, Stage, Step,
};
pub use rating::{FIGHTS, Rater, Rating, Risk};
pub use run::Run;
pub use state::Adventures;
