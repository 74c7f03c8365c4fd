//! What a player asks of a referee, and the facts that judge it.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, ClubFact, Fact, NewCharacter, SkillFact};
use crate::aon::profile::{Physique, Worn};
use crate::aon::skills::Swap;
use crate::aon::{CharacterId, RequestId, SkillId, StrictureId, words};
use crate::journal::JournalId;
use crate::names::name_key;
use crate::time::Timestamp;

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
    },
    Swap(Swap),
    Breach(StrictureId),
}

/// What stands against accepting a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    UnknownCharacter,
    NameTaken,
    NotABackground(SkillId),
    /// A reason from the swap check.
    Illegal(crate::aon::skills::Refusal),
    NotBound(StrictureId),
}

impl Objection {
    pub fn words(&self, campaign: &Campaign) -> String {
        let catalogue = &campaign.catalogue;
        match self {
            Self::UnknownCharacter => "They are not in this campaign yet.".into(),
            Self::NameTaken => "This campaign already has someone of that name.".into(),
            Self::NotABackground(id) => {
                format!(
                    "{} is not a background here, and is left out.",
                    catalogue.skill_name(id)
                )
            }
            Self::Illegal(refusal) => words::refusal(catalogue, refusal),
            Self::NotBound(id) => {
                format!(
                    "No skill of theirs binds them to {}.",
                    catalogue.stricture_name(id)
                )
            }
        }
    }
}

impl Request {
    pub fn words(&self, campaign: &Campaign) -> String {
        let catalogue = &campaign.catalogue;
        match &self.wish {
            Wish::Join {
                backgrounds,
                skills,
                ..
            } => {
                let list = |before, ids: &[SkillId]| match ids {
                    [] => String::new(),
                    ids => format!("{before} {}", words::names(catalogue, ids, "and")),
                };
                let (backgrounds, skills) = (list(":", backgrounds), list(", asking for", skills));
                format!("New character{backgrounds}{skills}.")
            }
            Wish::Swap(swap) => words::sentence(words::swap(catalogue, swap)),
            Wish::Breach(id) => format!("Broke a stricture: {}.", catalogue.stricture_name(id)),
        }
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

    pub fn objections(&self, campaign: &Campaign) -> Vec<Objection> {
        match (&self.wish, campaign.character(self.who)) {
            (Wish::Join { .. }, Some(_)) => Vec::new(),
            (Wish::Join { backgrounds, .. }, None) => {
                let name = name_key(&self.name);
                let taken = campaign
                    .roster()
                    .iter()
                    .any(|(_, them)| name_key(&them.name) == name);
                let unknown = backgrounds.iter().filter(|id| !is_background(campaign, id));
                let unknown = unknown.cloned().map(Objection::NotABackground);
                taken
                    .then_some(Objection::NameTaken)
                    .into_iter()
                    .chain(unknown)
                    .collect()
            }
            (_, None) => vec![Objection::UnknownCharacter],
            (Wish::Swap(swap), Some(_)) => {
                let refusals = campaign.check_swap(self.who, swap).refusals;
                refusals.into_iter().map(Objection::Illegal).collect()
            }
            (Wish::Breach(id), Some(them)) => {
                let bound = them.sheet.strictures(&campaign.catalogue).contains(id);
                Vec::from_iter((!bound).then(|| Objection::NotBound(id.clone())))
            }
        }
    }

    /// A `note` waives whatever is wrong with a swap.
    pub fn accepted(&self, campaign: &Campaign, note: &str) -> Vec<Fact> {
        let (who, request) = (self.who, Some(self.id));
        let answer = SkillFact::Answer {
            request: self.id,
            accepted: true,
        }
        .into();
        match &self.wish {
            Wish::Join { .. } if campaign.character(who).is_some() => vec![answer],
            Wish::Join {
                player,
                backgrounds,
                skills,
                worn,
            } => {
                let backgrounds = backgrounds.iter().filter(|id| is_background(campaign, id));
                let new = NewCharacter {
                    who,
                    week: campaign.week,
                    name: self.name.trim().into(),
                    player: player.clone(),
                    physique: Physique {
                        worn: *worn,
                        ..Physique::default()
                    },
                    backgrounds: backgrounds.cloned().collect(),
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
                vec![SkillFact::Accept(verdict).into()]
            }
            Wish::Breach(id) => vec![
                SkillFact::Breach {
                    who,
                    stricture: id.clone(),
                    request,
                }
                .into(),
            ],
        }
    }

    pub fn refused(&self, campaign: &Campaign) -> Vec<Fact> {
        let fact = match &self.wish {
            Wish::Swap(swap) if campaign.character(self.who).is_some() => {
                let mut verdict = campaign.verdict_on(self.who, swap, "");
                verdict.request = Some(self.id);
                SkillFact::Refuse(verdict)
            }
            _ => SkillFact::Answer {
                request: self.id,
                accepted: false,
            },
        };
        vec![fact.into()]
    }
}

fn is_background(campaign: &Campaign, id: &SkillId) -> bool {
    campaign
        .catalogue
        .skill(id)
        .is_some_and(|skill| skill.background && !skill.retired)
}
