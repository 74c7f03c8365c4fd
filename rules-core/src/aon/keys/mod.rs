//! The keys that seal cards and requests, and the logins to a relay.

mod facts;
mod inviting;
mod logins;
mod seal;
mod tie;
pub mod words;

pub(crate) use facts::random_id;
pub use facts::{Key, KeyFact, Keys, Random, Secret};
pub use inviting::invitations;
pub use logins::{Login, Logins};
pub use seal::{Nonces, Sealed};
pub(crate) use seal::{seal, unseal};
pub(crate) use tie::players_login;
pub use tie::{Tie, link_to, unlink};
