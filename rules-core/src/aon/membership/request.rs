//! Whose a request is, and what it says.

use super::{Request, Wish};
use crate::aon::campaign::Campaign;
use crate::aon::skills::words;
use crate::aon::stored::Worn;
use crate::aon::{SkillId, downtime};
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
    /// Only the latest of these from a player counts.
    pub(crate) fn is_about_a_swap(&self) -> bool {
        matches!(self, Self::Swap(_) | Self::Withdrawal)
    }

    /// Whether a referee writes back, in place of a verdict. That can wait past the week's close,
    /// and has a place of its own on the card.
    pub fn wants_an_answer(&self) -> bool {
        matches!(self, Self::Downtime(_))
    }
}
