//! Mage the RPG, with its 8div3 successes, from the Rules page of the game's wiki.
//!
//! R-numbers in comments are the rulings on this system's page of the rule book.

mod aspects;
mod character;
mod event;
mod kind;
mod refusal;
mod ritual;
mod roll;
mod settings;
mod sheet;
mod table;

pub use aspects::*;
pub use character::*;
pub use event::*;
pub use kind::*;
pub use refusal::*;
pub use ritual::*;
pub use roll::*;
pub use settings::*;
pub use sheet::*;
pub use table::*;
