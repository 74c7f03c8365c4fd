//! How a journal's game time relates to the phone's clock.

use serde::{Deserialize, Serialize};

use super::WriterId;
use crate::time::{Span, Timestamp};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Clock {
    pub offset: Span,
    /// The game time of this phone's last entry, and who wrote it.
    pub last_entry: Option<(Timestamp, WriterId)>,
    /// How far the phone's clock has gone back, until the user says which time is right.
    pub set_back: Span,
}
