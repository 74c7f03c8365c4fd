//! Randomness for ids, dice and keys.

/// # Panics
/// If the browser gives none. Every supported one does, and a key of zeros would be worse.
pub fn bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    let crypto = web_sys::window().and_then(|window| window.crypto().ok());
    let filled = crypto.and_then(|it| it.get_random_values_with_u8_array(&mut bytes).ok());
    filled.expect("the browser gives random values");
    bytes
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}

/// 48 bits: short to store, and safe from collision among a club's characters or campaigns.
pub fn id() -> u64 {
    number() >> 16
}
