//! What characters do between games, and the referees' answers.

mod answering;
mod apply;
mod events;
mod facts;
mod family;
pub(crate) mod limits;
mod request;
mod state;
pub mod words;
mod writing;

pub use answering::{AnswerForm, AnswerTap};
pub use events::DowntimeEvent;
pub use facts::{Downtime, DowntimeFact, Gifts};
pub use request::{answered, written_in};
pub(crate) use request::{news_in, rewrites, unanswered};
pub use writing::Writing;
