//! What one season hands to the next. A saved format: add to it, but change nothing in it.

use serde::{Deserialize, Serialize};

use crate::aon::adventures::{Adventure, Odds};
use crate::aon::downtime::Downtime;
use crate::aon::keys::Secret;
use crate::aon::membership::Snapshot;
use crate::aon::safety::SafetyPage;
use crate::aon::stored::{Case, Definition, FieldState, Swap};
use crate::aon::{AdventureId, CharacterId, RequestId, SkillId, StatusId};
use crate::journal::{IdSet, PhoneId};
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeasonFact {
    /// The first of two stands.
    Begin(Box<Beginning>),
    /// Someone who had stayed in an earlier season.
    Bring(Box<Carried>),
    /// These entries reached an earlier season too late, and are not to be entered in this one.
    Leave(IdSet),
}

/// The entries about keys are not in it: each is copied to the new journal as it was written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Beginning {
    pub name: String,
    /// Oldest first.
    pub earlier: Vec<PastSeason>,
    pub club: String,
    pub founding: Option<Secret>,
    pub week: u32,
    pub session_ended: Timestamp,
    /// When anyone last had a new day, which whoever was then thought dead has missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_day: Option<Timestamp>,
    pub house_rules: Vec<(String, String)>,
    pub definitions: Vec<Definition>,
    pub adventures: Vec<Adventure>,
    pub odds: Odds,
    pub safety: Vec<(Option<AdventureId>, SafetyPage)>,
    pub referees: Vec<(PhoneId, String)>,
    pub announcement: String,
    /// The chosen, and all of the dead.
    pub characters: Vec<Carried>,
    /// Everyone else that the club has had.
    pub stayers: Vec<Stayer>,
    pub desk: CarriedDesk,
    /// As in [`SeasonFact::Leave`].
    pub left: IdSet,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PastSeason {
    pub name: String,
    /// Its first, and the one that was open at its end.
    pub weeks: (u32, u32),
    pub ended: Timestamp,
    /// All that the next season's beginning was worked out from.
    pub entries: IdSet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stayer {
    pub who: CharacterId,
    pub name: String,
    /// The last that they were in, counted from 1.
    pub season: u32,
}

/// One character, exactly as they stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub who: CharacterId,
    pub character: Snapshot,
    /// The week that its takings and drops are about.
    pub swapped_in: u32,
    pub notes: String,
    pub state: FieldState,
    /// With whether a clock brought it about.
    pub died: Option<(Timestamp, bool)>,
    /// The lasting statuses that their death ended, each with its ward hits left.
    pub ended_by_death: Vec<(StatusId, u32)>,
    pub fell: String,
    pub epitaph: String,
    /// How the chronicle told of their death.
    pub on_record: String,
}

/// The open week as far as it has got, and what players' cards must still tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CarriedDesk {
    /// Each with whether several asks made it up.
    pub waiting: Vec<(CharacterId, Swap, Option<RequestId>, bool)>,
    /// Each with its week, and whether they were present.
    pub marks: Vec<(u32, CharacterId, bool)>,
    pub took_part: Vec<(u32, CharacterId)>,
    /// The swaps of the open week and the last.
    pub accepted: Vec<(u32, CharacterId, Swap)>,
    pub cases: Vec<(CharacterId, Vec<Case>)>,
    /// Each with its week, and whether it was accepted.
    pub judged: Vec<(RequestId, u32, bool)>,
    pub reasons: Vec<(RequestId, String)>,
    pub downtime: Vec<Downtime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_close: Option<CarriedClose>,
}

/// What a colleague's late close of the same week needs, to unite its attendance with this one's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CarriedClose {
    pub week: u32,
    pub attended: Vec<CharacterId>,
    pub absent: Vec<CharacterId>,
    pub dead: Vec<CharacterId>,
    /// Each with the skills that would have earned, and whether the close listed them as present.
    pub uncredited: Vec<(CharacterId, Vec<SkillId>, bool)>,
}
