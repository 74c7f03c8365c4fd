//! Is our catalogue fair? For each skill: who holds it, how soon a newcomer can, what it costs and
//! what it does to a standard fight.

mod beating;
mod duel;
mod report;
mod way;
pub mod words;

pub use report::{Fairness, Surveyor, Weighed};
pub use way::Reach;
