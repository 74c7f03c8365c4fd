//! Reasons, injuries and what a club adds to combat, in words.

mod additions;
mod body;
mod calls;
mod reasons;

pub(crate) use additions::{ability, call_mechanics, grants, labelled, status_mechanics};
pub use additions::{lasts, price, spelt, status_line};
pub use body::{location, main_clock, play_it_as, timer};
pub use calls::{call_meaning, reply_meaning};
pub use reasons::{call_error, reason, reason_in, ruling_summary};
