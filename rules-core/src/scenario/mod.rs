//! Runs scenario files, whose syntax is in `docs/rules/scenarios.md`. Each step becomes the
//! entries that the app would record, in a real journal, and no rule is decided here.

mod additions;
mod expect;
mod line;
mod outcome;
mod running;
mod setup;
mod stage;
mod steps;

pub use outcome::{Failure, Outcome, Problem};
pub use running::run;
