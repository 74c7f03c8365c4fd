//! The rule books of Aon and the tabletop games.

mod contents;
mod printed_calls;
mod prose;
mod section;
mod skills_found;

pub use contents::RulesScreen;
pub use printed_calls::PrintedCalls;
