//! What a user can do about downtime.

mod answering;
mod writing;

pub use answering::{AnswerForm, AnswerTap};
pub use writing::Writing;
