//! What a player asks of a referee. An exported format.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::Campaign;
use crate::aon::club::Origin;
use crate::aon::combat::profile::Worn;
use crate::aon::skills::{Swap, words};
use crate::aon::{CharacterId, KeyId, RequestId, SkillId, StrictureId, downtime};
use crate::journal::JournalId;
use crate::names::{visible_name_key, without_invisible_letters};
use crate::time::Timestamp;
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: RequestId,
    /// `None` from a player who has had nothing from a club yet.
    pub club: Option<JournalId>,
    /// The week and time by the player's phone, which may both be behind.
    pub week: u32,
    pub at: Timestamp,
    pub who: CharacterId,
    pub name: String,
    pub wish: Wish,
    /// The swaps that the player withdrew or changed this week.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<RequestId>,
    /// What opened it at the desk. What a message itself says here is dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<KeyId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    /// A new character. They start empty, and their skills wait at the desk as a first swap.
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
    /// No swap after all.
    Withdrawal,
    Downtime(String),
}

impl Request {
    /// A request can give any name, so a known character goes by the campaign's.
    pub fn name_in(&self, campaign: &Campaign) -> String {
        match campaign.character(self.who) {
            Some(them) if !self.has_anothers_id(campaign) => them.name.clone(),
            Some(_) | None => without_invisible_letters(&self.name),
        }
    }

    /// Whether it is for a new character, and its id belongs to someone else. Their card must not
    /// go to whoever sent it.
    pub fn has_anothers_id(&self, campaign: &Campaign) -> bool {
        let is_anothers = match campaign.character(self.who) {
            Some(them) => {
                them.physique.monster
                    || visible_name_key(&them.name) != visible_name_key(&self.name)
            }
            None => campaign.field.fighter(self.who).is_some(),
        };
        // Someone who was let in may have been renamed since.
        let let_in = campaign.desk.answer_to(self.id) == Some(true);
        matches!(self.wish, Wish::Join { .. }) && is_anothers && !let_in
    }

    pub fn words(&self, campaign: &Campaign) -> String {
        let catalogue = &campaign.catalogue;
        match &self.wish {
            Wish::Join {
                player,
                backgrounds,
                skills,
                worn,
                ..
            } => {
                let list = |before, ids: &[SkillId]| match ids {
                    [] => String::new(),
                    ids => format!("{before} {}", words::names(catalogue, ids, "and")),
                };
                let (backgrounds, skills) = (list(":", backgrounds), list(", asking for", skills));
                let mut words = format!("New character{backgrounds}{skills}.");
                if *worn != Worn::None {
                    words += &format!(" Wears {worn} armour.");
                }
                match without_invisible_letters(player).trim() {
                    "" => words,
                    player => format!("{words} Played by {player}."),
                }
            }
            Wish::Swap(swap) => sentence(words::swap(catalogue, swap)),
            Wish::Breach(id) => format!("Broke a stricture: {}.", catalogue.stricture_name(id)),
            Wish::Withdrawal => "Withdrew a swap.".into(),
            Wish::Downtime(_) => downtime::words::request(self.week),
        }
    }
}

impl Wish {
    /// Only a player's latest word on their swap counts.
    pub(crate) fn is_about_a_swap(&self) -> bool {
        matches!(self, Self::Swap(_) | Self::Withdrawal)
    }

    /// Whether a referee writes back, in place of a verdict. That can wait past the week's close,
    /// and has a place of its own on the card.
    pub fn wants_an_answer(&self) -> bool {
        matches!(self, Self::Downtime(_))
    }
}
