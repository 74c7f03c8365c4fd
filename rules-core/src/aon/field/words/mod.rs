//! The field, in words.

mod advice;
mod cause;
mod character;
mod log;
mod pad;

pub use advice::{action, advice, blow_preview, next_change};
pub(crate) use cause::cause_of;
pub use character::{arms, what_it_does};
pub(crate) use log::used;
pub use log::{field_event, field_fact};
pub use pad::{amendment, headline, offer, uses_left};
