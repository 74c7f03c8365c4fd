//! The keys that seal cards and requests, and the logins to a relay.

mod apply;
mod facts;
mod family;
mod holders;
mod inviting;
pub(crate) mod limits;
mod logins;
mod seal;
mod secret;
mod state;
mod tie;
pub mod words;

pub(crate) use facts::random_id;
pub use facts::{Key, KeyFact, Random};
pub use inviting::invitations;
pub use logins::{Login, Logins};
pub use seal::{Nonces, Sealed};
pub(crate) use seal::{seal, unseal};
pub use secret::Secret;
pub use state::Keys;
pub(crate) use tie::players_login;
pub use tie::{Tie, link_to, unlink};
