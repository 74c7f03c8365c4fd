//! The field, in words.

mod advice;
mod cause;
mod character;
mod log;
mod pad;

pub(crate) use advice::before_decline;
pub use advice::{action, advice, decline, worded_clock};
pub(crate) use cause::cause_of;
pub use character::{arms, availability, uses_left, what_it_does};
pub(crate) use log::used;
pub use log::{field_event, field_fact};
pub use pad::{amendment, doing, headline};

/// Said in place of anything that would count as play.
pub const LEFT_ON: &str = "The session was left on, so first say whether it ended.";
