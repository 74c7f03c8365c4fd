//! Randomness for ids and dice.

pub fn number() -> u64 {
    let mut bytes = [0; 8];
    if let Some(crypto) = web_sys::window().and_then(|window| window.crypto().ok()) {
        // This fails only for arrays past 65,536 bytes.
        let _ = crypto.get_random_values_with_u8_array(&mut bytes);
    }
    u64::from_le_bytes(bytes)
}

/// 48 bits: short to store, and safe from collision among a club's characters or campaigns.
pub fn id() -> u64 {
    number() >> 16
}
