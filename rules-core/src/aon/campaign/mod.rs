//! A campaign: the state that its journal adds up to, and the one dispatch that hands each fact
//! to its feature.

mod dispatch;
mod event;
mod fact;
mod family;
mod state;

pub use event::Event;
pub use fact::Fact;
pub use family::{Effect, Family, Happening, Permanence};
pub use state::Campaign;
