//! The ways into a club's relay. A saved format.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Secret;
use crate::aon::KeyId;
use crate::time::Timestamp;

/// What the referees need for the live link, or what the players do.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Login {
    /// Rises each time that the link is set up. Nothing of a later era is sent under this key.
    pub era: u32,
    /// One address or, for a cluster, several with commas between.
    pub address: String,
    pub password: String,
    /// Stands for the club in the relay's subjects.
    pub channel: KeyId,
    pub secret: Secret,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logins {
    pub referees: Login,
    pub players: Login,
    /// Characters' keys from before this era stop working, even those that arrive later.
    pub oldest_era: u32,
    pub since: Timestamp,
}

impl Login {
    /// Each address's host and port, for asking before it is used.
    pub fn hosts(&self) -> String {
        let hosts: Vec<_> = self
            .address
            .split(',')
            .filter_map(|it| it.split('/').nth(2))
            .collect();
        hosts.join(", ")
    }
}

impl fmt::Debug for Login {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Login to {}", self.address)
    }
}
