//! The pure part of the screens about safety.

mod crew;
mod head_count;
mod writing;

pub use crew::{AddGuest, CrewPicks, SetOut};
pub use head_count::{Head, HeadCount};
pub use writing::{SafetyRefusal, SaveSafetyPage, TimedNote};
