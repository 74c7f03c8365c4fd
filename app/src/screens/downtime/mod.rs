//! Downtime: a player writing it, and a referee answering it.

mod answering;
mod thread;
mod writing;

pub use answering::ToAnswer;
pub use writing::MyDowntime;
