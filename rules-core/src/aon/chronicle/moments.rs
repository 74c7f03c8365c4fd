//! What is worth remembering.

use crate::aon::CharacterId;
use crate::time::Timestamp;
use crate::vocabulary::vocabulary;

/// Something worth remembering.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub at: Timestamp,
    pub week: u32,
    pub who: Option<CharacterId>,
    pub kind: MomentKind,
    pub words: String,
}

vocabulary! {
    pub enum MomentKind {
        Joined = "joined",
        Skills = "skills",
        Cost = "cost",
        Breach = "breach",
        Downtime = "downtime",
        Adventure = "adventure",
        Escape = "narrow escape",
        Retired = "retirement",
        Death = "death",
    }
}
