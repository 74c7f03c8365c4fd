//! The live link's decisions, with no I/O. `docs/programmers/link.md` gives the protocol.
//!
//! The app connects to a relay, gives a [`Session`] each [`Letter`] that arrives, and sends those
//! that it hands back. Any letter may be lost, repeated or late, and the relay may forget them all.

mod cards;
mod connection;
mod letter;
mod log;
mod news;
mod player;
mod setting_up;

pub use connection::{Connection, Status, Trouble};
pub use letter::Letter;
pub use setting_up::{Joining, RelayLine, Tie, link_to, unlink};
pub(crate) use setting_up::{check_login, players_login};
