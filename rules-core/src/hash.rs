//! The hash that two phones must agree on. It is part of the format, and guards against
//! accidents only.

/// One step of SplitMix64.
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

pub(crate) fn digest(values: impl IntoIterator<Item = u64>) -> u64 {
    values
        .into_iter()
        .fold(0, |so_far, value| mix(so_far ^ value))
}

pub(crate) fn digest_of_bytes(bytes: &[u8]) -> u64 {
    digest(bytes.iter().map(|&byte| u64::from(byte)))
}

pub(crate) fn digest_of_json(value: &impl serde::Serialize) -> u64 {
    digest_of_bytes(&serde_json::to_vec(value).unwrap_or_default())
}
