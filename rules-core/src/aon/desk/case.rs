//! When a request lapses.

use crate::aon::stored::{Case, Fate};
use crate::time::{Span, Timestamp};

/// How many closed weeks a request can wait for its verdict.
pub const REQUEST_WEEKS_KEPT: u32 = 4;
/// A player who has been away has an old week on their phone, but their request is still fresh.
const FRESH_FOR: Span = Span::hours(REQUEST_WEEKS_KEPT as i64 * 7 * 24);

/// Whether a request that was made at the first week and time can no longer be sent or judged at
/// the second. Both phones go by this.
pub(crate) fn has_lapsed(made: (u32, Timestamp), now: (u32, Timestamp)) -> bool {
    now.0.saturating_sub(made.0) >= REQUEST_WEEKS_KEPT && now.1 - made.1 > FRESH_FOR
}

impl Fate {
    pub fn of_verdict(accepted: bool) -> Self {
        match accepted {
            true => Self::Accepted,
            false => Self::Refused,
        }
    }

    /// Whether it was accepted, if it was judged.
    pub fn verdict(self) -> Option<bool> {
        matches!(self, Self::Accepted | Self::Refused).then_some(self == Self::Accepted)
    }
}

impl Case {
    /// A withdrawal is waiting until a card says that the referees have it.
    pub(crate) fn fate_at(&self, now: (u32, Timestamp)) -> Fate {
        match self.fate {
            Fate::Waiting if !has_lapsed(self.since, now) => Fate::Waiting,
            Fate::Waiting if self.was_withdrawn => Fate::Withdrawn,
            Fate::Waiting => Fate::Lapsed,
            settled => settled,
        }
    }
}
