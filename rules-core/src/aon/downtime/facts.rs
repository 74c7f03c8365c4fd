//! What characters do between games, and the referees' answers. A saved format.

use serde::{Deserialize, Serialize};

use crate::aon::{CharacterId, ItemId, RequestId, StatusId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Downtime {
    pub request: RequestId,
    pub who: CharacterId,
    pub week: u32,
    pub text: String,
    pub answer: Option<String>,
}

/// What comes with an answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gifts {
    pub items: Vec<(ItemId, u32)>,
    pub status: Option<StatusId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DowntimeFact {
    /// On a player's phone. It replaces what they wrote for that week, unless that has its answer.
    Write(Box<Downtime>),
    Answer(Box<Downtime>, Gifts),
}

impl DowntimeFact {
    pub fn downtime(&self) -> &Downtime {
        let (Self::Write(downtime) | Self::Answer(downtime, _)) = self;
        downtime
    }
}
