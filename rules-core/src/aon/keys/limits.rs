//! The limits on a login from another phone.

use super::Login;
use crate::limits::{PastLimit, checked_name};

const ADDRESS_LETTERS_MAX: usize = 400;

pub(crate) fn check_login(login: &Login) -> Result<(), PastLimit> {
    checked_name(&login.password)?;
    check_address(&login.address)
}

/// With only these letters, the host that is shown is the host that a browser would go to.
pub(crate) fn check_address(address: &str) -> Result<(), PastLimit> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ".-_:/,".contains(letter);
    let is_reachable = |one: &str| {
        let (scheme, rest) = one.split_once("://").unwrap_or_default();
        let host = rest.split([':', '/']).next().unwrap_or_default();
        scheme == "wss" && !host.is_empty()
            || scheme == "ws" && ["localhost", "127.0.0.1"].contains(&host)
    };
    let is_sound = address.len() <= ADDRESS_LETTERS_MAX
        && address.chars().all(is_plain)
        && address.split(',').all(is_reachable);
    is_sound.then_some(()).ok_or(PastLimit::RelayAddress)
}
