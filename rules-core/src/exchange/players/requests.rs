//! What a player asks of a referee, and the facts that judge it.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{ClubFact, NewCharacter, Origin};
use crate::aon::combat::profile::{Physique, Worn};
use crate::aon::desk::{DeskFact, OpenWeek};
use crate::aon::downtime::{Downtime, DowntimeFact, Gifts};
use crate::aon::skills::{Swap, words};
use crate::aon::{CharacterId, KeyId, RequestId, SkillId, StrictureId};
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
            Wish::Downtime(_) => format!("Downtime for week {}.", self.week),
        }
    }

    /// Whether this, being later, withdraws that one.
    pub(super) fn takes_the_place_of(&self, earlier: &Self, campaign: &Campaign) -> bool {
        use Wish::{Downtime, Swap, Withdrawal};
        self.who == earlier.who
            && match (&self.wish, &earlier.wish) {
                (Swap(_) | Withdrawal, Swap(_) | Withdrawal) => true,
                (Downtime(_), Downtime(_)) => self.week == earlier.week,
                _ => false,
            }
            && (earlier.is_unverified(campaign) || !self.is_unverified(campaign))
    }

    /// A withdrawal works by itself, unless it comes too late.
    pub(super) fn needs_judging(&self, campaign: &Campaign) -> bool {
        self.wish != Wish::Withdrawal || self.comes_too_late(campaign)
    }

    /// The first skills of a new character who has been let in, while they wait to be judged.
    pub fn first_swap<'a>(&self, campaign: &'a Campaign) -> Option<&'a Swap> {
        let Wish::Join { skills, .. } = &self.wish else {
            return None;
        };
        let swap = &campaign.desk.waiting_for(self.who)?.swap;
        let let_in = campaign.desk.answer_to(self.id) == Some(true);
        (let_in && skills.iter().any(|id| swap.take.contains(id))).then_some(swap)
    }

    /// A `note` waives whatever is wrong with a swap.
    pub fn accepted(&self, campaign: &Campaign, note: &str) -> Vec<Fact> {
        let (who, request) = (self.who, Some(self.id));
        let answer = self.answer(true, "").into();
        match &self.wish {
            Wish::Join { .. } if self.has_anothers_id(campaign) => self.refused(campaign, ""),
            Wish::Join { .. } if campaign.character(who).is_some() => vec![answer],
            Wish::Join {
                player,
                backgrounds,
                skills,
                worn,
                origin,
            } => {
                let backgrounds = backgrounds.iter().filter(|id| is_background(campaign, id));
                let new = NewCharacter {
                    who,
                    week: campaign.week,
                    name: without_invisible_letters(&self.name).trim().into(),
                    player: without_invisible_letters(player).trim().into(),
                    physique: Physique {
                        worn: *worn,
                        ..Physique::default()
                    },
                    backgrounds: backgrounds.cloned().collect(),
                    origin: *origin,
                    ..NewCharacter::default()
                };
                let first = Swap {
                    take: skills.clone(),
                    drop: Vec::new(),
                };
                let ask = (!first.is_empty()).then(|| campaign.ask_for(who, &first, None).into());
                [ClubFact::Add(new.into()).into(), answer]
                    .into_iter()
                    .chain(ask)
                    .collect()
            }
            Wish::Swap(swap) => {
                let mut verdict = campaign.verdict_on(who, swap, note);
                verdict.request = request;
                vec![DeskFact::Accept(verdict).into()]
            }
            Wish::Withdrawal => vec![answer],
            Wish::Downtime(_) => self.answered(note, Gifts::default()),
            Wish::Breach(id) => vec![
                DeskFact::Breach {
                    who,
                    stricture: id.clone(),
                    request,
                    week: Some(OpenWeek::as_usual(campaign.week)),
                }
                .into(),
            ],
        }
    }

    /// For downtime.
    pub fn answered(&self, answer: &str, gifts: Gifts) -> Vec<Fact> {
        let Wish::Downtime(text) = &self.wish else {
            return Vec::new();
        };
        let downtime = Downtime {
            request: self.id,
            who: self.who,
            week: self.week,
            text: text.clone(),
            answer: Some(answer.into()),
        };
        vec![DowntimeFact::Answer(downtime.into(), gifts).into()]
    }

    /// The player reads `reason`, unless it is for a swap, which has the rules' own.
    pub fn refused(&self, campaign: &Campaign, reason: &str) -> Vec<Fact> {
        let fact = match &self.wish {
            Wish::Swap(swap) if campaign.character(self.who).is_some() => {
                let mut verdict = campaign.verdict_on(self.who, swap, "");
                verdict.request = Some(self.id);
                DeskFact::Refuse(verdict)
            }
            _ => self.answer(false, reason),
        };
        vec![fact.into()]
    }

    fn answer(&self, accepted: bool, reason: &str) -> DeskFact {
        DeskFact::Answer {
            request: self.id,
            accepted,
            reason: reason.into(),
        }
    }
}

pub(super) fn is_background(campaign: &Campaign, id: &SkillId) -> bool {
    campaign
        .catalogue
        .skill(id)
        .is_some_and(|skill| skill.background && !skill.retired)
}
