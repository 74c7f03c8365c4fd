//! What a plan meant, so that planning again halfway does not change its mind.

use serde::{Deserialize, Serialize};

use crate::aon::SkillId;

/// Without one, a skill taken only as a step would count next week as a skill to keep, and the
/// plan would give up something else in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    /// Taken, or to be taken, only on the way. Dropping one again is no loss.
    pub(super) takes: Vec<SkillId>,
    pub(super) gives_up: Vec<SkillId>,
}
