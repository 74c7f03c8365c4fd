//! The live link's decisions, with no I/O. `docs/programmers/link.md` gives the protocol.
//!
//! The app connects to a relay, gives a [`Connection`] each [`Letter`] that arrives, and sends those
//! that it hands back. Any letter may be lost, repeated or late, and the relay may forget them all.

mod cards;
mod connection;
mod joining;
mod later_season;
mod letter;
mod log;
mod news;
mod parts;
mod player;
mod requests;
mod setting_up;
mod signpost;
mod status;

pub(super) use cards::note_cards_outranked;
pub use connection::Connection;
pub use joining::{Joining, NotFollowed};
pub use letter::Letter;
pub use setting_up::RelayLine;
pub use status::{Status, Trouble};
