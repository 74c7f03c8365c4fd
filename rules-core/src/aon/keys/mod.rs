//! The keys that seal cards and requests, and the logins to a relay.

mod facts;
mod logins;
pub mod words;

pub(crate) use facts::random_id;
pub use facts::{Key, KeyFact, Keys, Random, Secret};
pub use logins::{Login, Logins};
