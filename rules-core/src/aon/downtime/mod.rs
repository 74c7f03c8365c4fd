//! What characters do between games, and the referees' answers.

mod facts;
mod request;
pub mod words;

pub use facts::{Downtime, DowntimeFact, Gifts};
pub use request::{answered, written_in};
pub(crate) use request::{news_in, rewrites, unanswered};
