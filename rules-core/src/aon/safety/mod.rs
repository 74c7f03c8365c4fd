//! A real injury: the club's safety page, who is there to be counted, and timed notes.

mod apply;
mod controls;
mod facts;
mod family;
mod limits;
mod merging;
mod page;
mod state;
mod words;

pub use controls::*;
pub use facts::{Helper, SafetyFact, SafetyLine, SafetyPage};
pub use state::Safety;
