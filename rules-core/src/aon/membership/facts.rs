//! What a club and a player's phone send each other. A saved format.

use serde::{Deserialize, Serialize};

use crate::aon::chronicle::{Dates, Stone};
use crate::aon::club::Origin;
use crate::aon::downtime::Downtime;
use crate::aon::keys::{Key, Login};
use crate::aon::safety::SafetyPage;
use crate::aon::stored::{Definition, Physique, Swap, Worn, is_zero, without_blanks};
use crate::aon::{CharacterId, ItemId, KeyId, RequestId, SkillId, StatusId, StrictureId};
use crate::journal::JournalId;
use crate::time::Timestamp;

/// A saved format, like all that it holds: add to it, but change nothing in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MembershipFact {
    /// Follows the definitions and house rules that a club file brought.
    ClubFile(Issue),
    Card(Box<Card>),
    Invitation(Box<Invitation>),
    /// The character that the player made is the one that the club knows by the second id.
    SameAs(CharacterId, CharacterId),
    Announcement(String),
    /// The club's dead who are new or reworded, and those who are dead no longer.
    Stones(Vec<Stone>, Vec<CharacterId>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub issue: Issue,
    /// The character's.
    pub name: String,
    pub key: Key,
    /// The players' way into the live link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub login: Option<Login>,
    /// The marks of the character's latest keys that have stopped working.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dead_keys: Vec<KeyId>,
    /// When the club last changed every key. It may not know of all that it made before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub oldest_era: Option<u32>,
    /// Only on its way. A phone stores what it takes of this as facts of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "without_blanks")]
    pub brings: Option<Box<FirstCard>>,
}

/// A character, and as much of their rules as there was room for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FirstCard {
    pub character: Snapshot,
    pub kit: Option<Kit>,
    pub definitions: Vec<Definition>,
    /// Those that are not as a new campaign has them.
    pub house_rules: Vec<(String, String)>,
}

/// Which campaign made a card or club file, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Issue {
    pub club: JournalId,
    pub name: String,
    pub week: u32,
    pub at: Timestamp,
    /// Changes with the catalogue and house rules, so a card shows up a stale club file.
    pub edition: u32,
    /// How many entries it was made from. No clock can get that out of order.
    #[serde(default)]
    pub entries: usize,
    /// Each season counts its entries afresh.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub earlier_seasons: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub issue: Issue,
    pub who: CharacterId,
    /// `None` when a new character was refused.
    pub character: Option<Snapshot>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
    /// The requests that the referees know to be withdrawn, and have not judged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<RequestId>,
    /// `None` from a club that has no statuses, items or weekly uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<Kit>,
    /// Those that have been answered. The older ones have no text, which their player has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub downtime: Vec<Downtime>,
    /// Of their skills. Only the unsealed cards of formats 1 and 2 have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<(SkillId, String)>,
    /// The players' way into the live link. Only a sealed card has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub login: Option<Login>,
    /// The marks of the character's keys that have stopped working. Only a sealed card has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dead_keys: Vec<KeyId>,
}

/// What a character takes from one session to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kit {
    /// Those that last until lifted, each with its ward hits left.
    pub statuses: Vec<(StatusId, u32)>,
    pub items: Vec<(ItemId, u32)>,
    pub weekly_uses_left: Vec<(SkillId, u32)>,
}

/// A character without their injuries, which are the player's to record, or any referee's notes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    pub name: String,
    pub player: String,
    pub physique: Physique,
    /// With the week in which each was taken.
    pub skills: Vec<(SkillId, u32)>,
    pub backgrounds: Vec<SkillId>,
    /// Everything ever held, with its interactives.
    pub earned: Vec<(SkillId, u32)>,
    pub costs: Vec<Paid>,
    /// With the skills that each suspends.
    pub breaches: Vec<(StrictureId, Vec<SkillId>)>,
    /// This and `dropped` are about the card's week.
    pub takings: u32,
    pub dropped: Vec<SkillId>,
    #[serde(skip_serializing_if = "Origin::is_unsaid")]
    pub origin: Origin,
    /// Only once a referee has confirmed it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dead: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub retired: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dates: Option<Dates>,
}

/// The skill, the week, body hits lost, who bought the soul, and the harm if since reworded.
pub type Paid = (SkillId, u32, u32, Option<String>, Option<String>);

/// A referee's verdict on a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub request: RequestId,
    pub accepted: bool,
    /// What was asked and, if it was refused, why.
    pub words: String,
}

/// What every player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ClubFile {
    pub issue: Issue,
    pub house_rules: Vec<(String, String)>,
    pub definitions: Vec<Definition>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub announcement: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dead: Vec<Stone>,
    /// For newcomers, who have no card to tell them. Only its sender knows whose a request is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<RequestId>,
    #[serde(default, skip_serializing_if = "SafetyPage::is_empty")]
    pub safety: SafetyPage,
}

/// What a player asks of a referee.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: RequestId,
    /// `None` from a player who has had nothing from a club yet.
    pub club: Option<JournalId>,
    /// When it was first made, by the player's phone, whose week may be behind. A newcomer's is
    /// made afresh each time that it is sent.
    pub week: u32,
    pub at: Timestamp,
    pub who: CharacterId,
    pub name: String,
    pub wish: Wish,
    /// What the player withdrew or changed, until a card says that the referees have heard.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<RequestId>,
    /// What opened it at the desk. What a message itself says here is dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<KeyId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    /// A new character. They start empty, and their skills are judged as a first swap.
    Join {
        player: String,
        backgrounds: Vec<SkillId>,
        skills: Vec<SkillId>,
        worn: Worn,
        #[serde(default, skip_serializing_if = "Origin::is_unsaid")]
        origin: Origin,
    },
    Swap(Swap),
    Breach(StrictureId),
    /// Asks for nothing, and only says what it replaces.
    Withdrawal,
    Downtime(String),
}
