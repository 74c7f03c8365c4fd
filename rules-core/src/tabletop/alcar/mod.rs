//! Alcar's d10 skills-and-pools system. Designed by Alcar; magic devised by Alcar and aslhk.
//!
//! R-numbers in comments are the rulings on this system's page of the rule book.

mod chances;
mod character;
mod event;
mod experience;
mod fight;
mod open_roll;
mod refusal;
mod roll;
mod rolling;
mod sheet;
mod table;

pub use chances::*;
pub use character::*;
pub use event::*;
pub use experience::NEW_SKILL_XP;
pub use fight::*;
pub use open_roll::*;
pub use refusal::*;
pub use roll::*;
pub use sheet::*;
pub use table::*;
