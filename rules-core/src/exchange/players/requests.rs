//! What a player asks of a referee, and the facts that judge it.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, ClubFact, Fact, NewCharacter, OpenWeek, SkillFact};
use crate::aon::profile::{Physique, Worn};
use crate::aon::skills::Swap;
use crate::aon::{CharacterId, RequestId, SkillId, StrictureId, words};
use crate::journal::JournalId;
use crate::names::{has_invisible_letters, visible_name_key, without_invisible_letters};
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
    Retired,
    NameTaken,
    /// A new character has the id of someone of another name.
    IdTaken(CharacterId),
    /// A new character is in the campaign already, by id and by name.
    AlreadyHere,
    InvisibleLetters,
    /// Anyone may wear armour, but a referee has to have seen it.
    Armour(Worn),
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
            Self::Retired => "They have retired.".into(),
            Self::IdTaken(who) => format!(
                "It has the id of {}, who is someone else. The player must make a new character.",
                campaign.name_of(*who)
            ),
            Self::AlreadyHere => "They are in this campaign already. Accepting changes nothing \
                                  of theirs, so check who is asking before you give out their card."
                .into(),
            Self::InvisibleLetters => "A name has invisible letters, which are left out.".into(),
            Self::Armour(worn) => format!("They would start in {worn} armour. Have you seen it?"),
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

/// What a referee can do with a request, besides refusing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acceptance {
    Legal,
    /// In spite of its objections.
    Anyway,
    /// In spite of its objections, with a note that says why.
    WithWaiver,
    Impossible,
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

    pub fn acceptance(&self, campaign: &Campaign) -> Acceptance {
        let objections = self.objections(campaign);
        match (&self.wish, objections.first()) {
            (_, None) => Acceptance::Legal,
            (Wish::Breach(_), Some(_))
            | (_, Some(Objection::UnknownCharacter | Objection::IdTaken(_))) => {
                Acceptance::Impossible
            }
            (Wish::Join { .. }, Some(_)) => Acceptance::Anyway,
            (Wish::Swap(_), Some(_)) => Acceptance::WithWaiver,
        }
    }

    pub fn words(&self, campaign: &Campaign) -> String {
        let catalogue = &campaign.catalogue;
        match &self.wish {
            Wish::Join {
                player,
                backgrounds,
                skills,
                worn,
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
        if self.has_anothers_id(campaign) {
            return vec![Objection::IdTaken(self.who)];
        }
        let them = campaign.character(self.who);
        match (&self.wish, them.filter(|them| !them.physique.monster)) {
            (Wish::Join { .. }, Some(_)) => vec![Objection::AlreadyHere],
            (
                Wish::Join {
                    player,
                    backgrounds,
                    worn,
                    ..
                },
                None,
            ) => {
                let name = visible_name_key(&self.name);
                let mut roster = campaign.roster().into_iter();
                let taken = roster.any(|(_, them)| visible_name_key(&them.name) == name);
                let hidden = has_invisible_letters(&self.name) || has_invisible_letters(player);
                let unknown = backgrounds.iter().filter(|id| !is_background(campaign, id));
                let found = [
                    taken.then_some(Objection::NameTaken),
                    hidden.then_some(Objection::InvisibleLetters),
                    (*worn != Worn::None).then_some(Objection::Armour(*worn)),
                ];
                (found.into_iter().flatten())
                    .chain(unknown.cloned().map(Objection::NotABackground))
                    .collect()
            }
            (Wish::Swap(_) | Wish::Breach(_), None) => vec![Objection::UnknownCharacter],
            (Wish::Swap(swap), Some(them)) => {
                let refusals = campaign.check_swap(self.who, swap).refusals;
                let retired = them.retired.then_some(Objection::Retired);
                (retired
                    .into_iter()
                    .chain(refusals.into_iter().map(Objection::Illegal)))
                .collect()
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
            Wish::Join { .. } if self.has_anothers_id(campaign) => self.refused(campaign),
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
                    name: without_invisible_letters(&self.name).trim().into(),
                    player: without_invisible_letters(player).trim().into(),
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
                    week: Some(OpenWeek::as_usual(campaign.week)),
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
