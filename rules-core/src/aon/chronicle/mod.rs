//! The club's memory: its sessions and weeks, each character's life, and the dead. It is read from
//! the whole journal when it is asked for, so that a launch need not carry it.

mod facts;
mod pages;
mod perils;
mod reading;
mod remembrance;
mod sessions;
pub mod words;

pub use facts::{ChronicleFact, Noticeboard, Part};
pub use pages::{Page, PageId};
pub use remembrance::Memorial;
pub use sessions::{PastSession, SessionForm, Tally};

use super::CharacterId;
use crate::aon::desk::WeekSummary;
use crate::time::Timestamp;
use crate::vocabulary::vocabulary;

/// Each list is oldest first.
#[derive(Debug, Default, PartialEq)]
pub struct Chronicle {
    pub sessions: Vec<PastSession>,
    /// The closed ones, each with the time of its close.
    pub weeks: Vec<(Timestamp, WeekSummary)>,
    pub moments: Vec<Moment>,
    /// What referees have written of the dead.
    inscriptions: Vec<ChronicleFact>,
}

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

impl Chronicle {
    pub fn life_of(&self, who: CharacterId) -> Vec<Moment> {
        let theirs = self.moments.iter().filter(|it| it.who == Some(who));
        theirs.cloned().collect()
    }
}
