//! Reasons, refusals and log lines, put into words.

mod faults;
mod mechanics;
mod refusals;
mod swaps;

pub use faults::catalogue_fault;
pub use mechanics::{counted, listed, names, payment, skill_mechanics, stricture, stricture_tier};
pub use refusals::{recorded_reason, refusal, remedy};
pub use swaps::{consequences, decision, sentence, skill_event, skill_fact, swap};
