//! The messages that are sealed with a character's key.

mod post;
pub(super) mod requests;
