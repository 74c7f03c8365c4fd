//! How often an ability can be used, and what it may cost.

use crate::aon::stored::{BaseCall, Price, Uses};

impl Uses {
    /// `None` for at will.
    pub fn count(self) -> Option<u32> {
        match self {
            Self::Encounter(count) | Self::Day(count) | Self::Week(count) => Some(count),
            Self::AtWill => None,
        }
    }

    /// Reads `encounter:N`, `day:N`, `week:N` or `at-will`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match counted(&text) {
            Some(("encounter", count)) => Some(Self::Encounter(count)),
            Some(("day", count)) => Some(Self::Day(count)),
            Some(("week", count)) => Some(Self::Week(count)),
            _ => matches!(text.as_str(), "at-will" | "at will").then_some(Self::AtWill),
        }
    }
}

impl Price {
    /// The calls that can be taken on oneself as a price.
    pub const CALLS: [BaseCall; 6] = [
        BaseCall::Single,
        BaseCall::Double,
        BaseCall::Triple,
        BaseCall::Quad,
        BaseCall::Through,
        BaseCall::Blast,
    ];

    /// Whether a status can end with it.
    pub fn can_follow_a_status(self) -> bool {
        matches!(self, Self::Call(_) | Self::DeathCount)
    }

    /// Reads a damage call, `death-count`, `no-weapon:SECONDS` or `no-abilities:SECONDS`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match counted(&text) {
            Some(("no-weapon" | "no weapon", seconds)) => Some(Self::NoWeapon(seconds)),
            Some(("no-abilities" | "no abilities", seconds)) => Some(Self::NoAbilities(seconds)),
            _ if matches!(text.as_str(), "death-count" | "death count") => Some(Self::DeathCount),
            _ => BaseCall::from_word(&text)
                .filter(|call| Self::CALLS.contains(call))
                .map(Self::Call),
        }
    }
}

fn counted(text: &str) -> Option<(&str, u32)> {
    let (kind, count) = text.split_once(':')?;
    Some((kind.trim(), count.trim().parse().ok()?))
}
