//! The keys that seal cards and requests, and the logins to a relay.

mod apply;
mod facts;
mod family;
mod holders;
mod inviting;
pub(crate) mod limits;
mod logins;
mod making;
mod seal;
mod state;
mod tie;
pub mod words;

pub use facts::{Key, KeyFact, Login, Logins, Secret};
pub use inviting::{KeyTap, invitation_progress, invitations};
pub use making::Random;
pub(crate) use making::random_id;
pub use seal::{Nonces, Sealed};
pub(crate) use seal::{seal, unseal};
pub use state::Keys;
pub(crate) use tie::players_login;
pub use tie::{Tie, link_to, unlink};
