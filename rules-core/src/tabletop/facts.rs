//! What is stored. Names and meanings here are kept for ever, and no rule lives here.

use serde::{Deserialize, Serialize};
use serde_json::from_str;
use serde_json::value::RawValue;

use super::{System, alcar, format1, format2, mage, nova, tempered};
use crate::journal::EntryId;

/// Each is kept, backed up and sent in the format in which it was written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Unread")]
pub enum Fact {
    Current(CurrentFact),
    Format2(format2::Fact),
    Format1(format1::Fact),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CurrentFact {
    #[serde(rename = "event")]
    pub what: SystemFact,
    /// The faces, in the order in which the rules drew them.
    pub dice: Vec<u8>,
    edition: Edition,
}

/// The mark that tells a fact of today's format from an older one. Format 1 has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Edition {
    #[serde(rename = "2")]
    Second,
    #[serde(rename = "3")]
    Third,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SystemFact {
    Alcar(alcar::Fact),
    Tempered(Box<tempered::Fact>),
    Nova(nova::Fact),
    Mage(mage::Fact),
    Answer(System, Answer),
}

/// What a referee says of two entries from different phones, after a finding.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// They are of one event. It is dated before both, so that the second never counts.
    CountOnce(EntryId, EntryId),
    /// They are right as they are. A finding about one entry names it twice.
    LetStand(EntryId, EntryId),
}

/// The mark comes last. Trying each format in turn would lose the cause of a fault.
#[derive(Deserialize)]
struct Unread {
    event: Box<RawValue>,
    dice: Vec<u8>,
    edition: Option<Edition>,
}

impl TryFrom<Unread> for Fact {
    type Error = serde_json::Error;

    fn try_from(
        Unread {
            event,
            dice,
            edition,
        }: Unread,
    ) -> Result<Self, Self::Error> {
        Ok(match edition {
            Some(Edition::Third) => {
                Self::Current(CurrentFact::new(from_str::<SystemFact>(event.get())?, dice))
            }
            Some(Edition::Second) => {
                Self::Format2(format2::Fact::new(from_str(event.get())?, dice))
            }
            None => Self::Format1(format1::Fact {
                what: from_str(event.get())?,
                dice,
            }),
        })
    }
}

impl Fact {
    pub fn system(&self) -> System {
        match self {
            Self::Current(fact) => fact.what.system(),
            Self::Format2(fact) => fact.what.system(),
            Self::Format1(fact) => fact.what.system(),
        }
    }

    pub fn dice(&self) -> &[u8] {
        match self {
            Self::Current(fact) => &fact.dice,
            Self::Format2(fact) => &fact.dice,
            Self::Format1(fact) => &fact.dice,
        }
    }
}

impl CurrentFact {
    pub fn new(what: impl Into<SystemFact>, dice: Vec<u8>) -> Self {
        Self {
            what: what.into(),
            dice,
            edition: Edition::Third,
        }
    }
}

impl SystemFact {
    pub fn system(&self) -> System {
        match self {
            Self::Alcar(_) => System::Alcar,
            Self::Tempered(_) => System::Tempered,
            Self::Nova(_) => System::Nova,
            Self::Mage(_) => System::Mage,
            Self::Answer(system, _) => *system,
        }
    }
}

impl From<alcar::Fact> for SystemFact {
    fn from(fact: alcar::Fact) -> Self {
        Self::Alcar(fact)
    }
}

impl From<tempered::Fact> for SystemFact {
    fn from(fact: tempered::Fact) -> Self {
        Self::Tempered(fact.into())
    }
}

impl From<nova::Fact> for SystemFact {
    fn from(fact: nova::Fact) -> Self {
        Self::Nova(fact)
    }
}

impl From<mage::Fact> for SystemFact {
    fn from(fact: mage::Fact) -> Self {
        Self::Mage(fact)
    }
}
