//! Play: today's session, its fights, and what a referee enters in them.

mod amending;
mod apply;
mod board;
mod facts;
mod fight;
mod session;
mod state;
pub mod words;

pub use amending::Amendment;
pub use board::{Offer, Urgency};
pub use facts::{Correction, Day, FieldEvent, FieldFact, Monster};
pub use fight::FightClock;
pub use session::{Unsettled, WalkInError};
pub use state::Session;
