//! Whose a request is, and what it says.

use super::{Request, Wish};
use crate::aon::campaign::Campaign;
use crate::aon::desk::{Fate, has_lapsed};
use crate::aon::skills::words;
use crate::aon::stored::Worn;
use crate::aon::{CharacterId, RequestId, SkillId, downtime};
use crate::hash::{digest, digest_of_json};
use crate::names::{visible_name_key, without_invisible_letters};
use crate::phrases::sentence;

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
        let let_in = self.verdict(campaign) == Some(true);
        matches!(self.wish, Wish::Join { .. }) && is_anothers && !let_in
    }

    /// Whether it was accepted, if any referee is known to have judged it.
    pub fn verdict(&self, campaign: &Campaign) -> Option<bool> {
        campaign.desk.verdict(self.who, self.id)
    }

    /// Whether its player took it back, and it has no verdict.
    pub fn is_withdrawn(&self, campaign: &Campaign) -> bool {
        (campaign.desk.case(self.who, self.id)).is_some_and(|it| it.fate == Fate::Withdrawn)
    }

    pub fn has_lapsed(&self, campaign: &Campaign) -> bool {
        has_lapsed((self.week, self.at), campaign.week_and_time())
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
                let (backgrounds, skills) = (
                    list(", with a past as", backgrounds),
                    list(", asking for", skills),
                );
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
            Wish::Withdrawal => "Took back an earlier request.".into(),
            Wish::Downtime(_) => downtime::words::request(self.week),
        }
    }
}

impl Wish {
    /// An id that comes from what is asked, so that showing a request twice asks once.
    pub(crate) fn request_id(&self, who: CharacterId, salt: u64) -> RequestId {
        RequestId(digest([who.0, digest_of_json(self), salt]))
    }

    /// Whether a referee writes back, in place of a verdict. That can wait past the week's close,
    /// and has a place of its own on the card.
    pub fn wants_an_answer(&self) -> bool {
        matches!(self, Self::Downtime(_))
    }
}
