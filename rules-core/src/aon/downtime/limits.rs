//! The limits on downtime from another phone.

use super::Downtime;
use crate::limits::{PastLimit, check_answer, check_note};

pub(crate) fn check_downtime(downtime: &Downtime) -> Result<(), PastLimit> {
    check_note(&downtime.text)?;
    downtime.answer.as_deref().map_or(Ok(()), check_answer)
}
