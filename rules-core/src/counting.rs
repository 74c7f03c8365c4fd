//! Numbers with their nouns.

use std::fmt::Display;

/// `1 entry`, `2 entries`.
pub fn counted(count: impl Display, one: &str, many: &str) -> String {
    with_noun(count.to_string(), one, many)
}

fn with_noun(count: String, one: &str, many: &str) -> String {
    format!("{count} {}", if count == "1" { one } else { many })
}
