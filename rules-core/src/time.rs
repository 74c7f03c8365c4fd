//! Instants and lengths of time, in milliseconds. Arithmetic saturates, since both come from files.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timestamp(pub i64);

/// A length of time in milliseconds, of either sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Span(pub i64);

impl Span {
    pub const ZERO: Self = Self(0);

    pub const fn seconds(count: i64) -> Self {
        Self(count.saturating_mul(1000))
    }

    pub const fn minutes(count: i64) -> Self {
        Self(count.saturating_mul(60_000))
    }

    pub const fn hours(count: i64) -> Self {
        Self(count.saturating_mul(3_600_000))
    }

    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    /// Reads `M:SS` or `H:MM:SS`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(':');
        let mut seconds = i64::from(parts.next()?.parse::<u32>().ok()?);
        let mut colons = 0;
        for part in parts {
            let sixtieths = part.parse::<u8>().ok()?;
            colons += 1;
            if part.len() != 2 || sixtieths >= 60 || colons > 2 {
                return None;
            }
            seconds = seconds * 60 + i64::from(sixtieths);
        }
        (colons > 0).then(|| Self::seconds(seconds))
    }
}

/// `M:SS` or `H:MM:SS`, rounded up so that a running clock never shows 0:00.
impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let all = self.0.unsigned_abs().div_ceil(1000);
        match (all / 3600, all / 60 % 60, all % 60) {
            (0, minutes, seconds) => write!(out, "{sign}{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(out, "{sign}{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

impl Add<Span> for Timestamp {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub<Span> for Timestamp {
    type Output = Self;

    fn sub(self, span: Span) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

impl Sub for Timestamp {
    type Output = Span;

    fn sub(self, earlier: Self) -> Span {
        Span(self.0.saturating_sub(earlier.0))
    }
}

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Span {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clock_text_goes_both_ways() {
        for text in ["0:00", "4:59", "59:59", "1:00:00", "26:03:07"] {
            assert_eq!(Span::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(Span::parse("90:00"), Some(Span::minutes(90)));
        assert_eq!(Span(1).to_string(), "0:01");
    }

    #[test]
    fn ambiguous_or_malformed_times_are_not_read() {
        for text in ["", "5", "5:0", "5:60", "-1:00", "1:00:00:00", "a:00"] {
            assert_eq!(Span::parse(text), None, "{text}");
        }
    }
}
