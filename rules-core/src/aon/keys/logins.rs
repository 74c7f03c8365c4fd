//! Telling someone where a login leads.

use super::Login;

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
