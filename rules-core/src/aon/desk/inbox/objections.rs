//! What stands against a player's request.

use crate::aon::campaign::Campaign;
use crate::aon::membership::{Request, Wish};
use crate::aon::skills::{Judgement, words};
use crate::aon::stored::Worn;
use crate::aon::{CharacterId, SkillId, StrictureId};
use crate::names::{has_invisible_letters, visible_name_key};

/// What stands against accepting a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    UnknownCharacter,
    Retired,
    NameTaken,
    /// A new character has the name of someone who stayed in an earlier season.
    StayedBehind,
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
    /// It replaces a swap that has been accepted.
    TooLate,
    Unverified,
}

impl Objection {
    pub fn words(&self, campaign: &Campaign) -> String {
        let catalogue = &campaign.catalogue;
        match self {
            Self::UnknownCharacter => "They are not in your club yet.".into(),
            Self::NameTaken => "Your club already has someone of that name.".into(),
            Self::StayedBehind => {
                "Someone of that name stayed in an earlier season. If it is them, \
                                   bring them in from its book, under Club, Seasons."
                    .into()
            }
            Self::Retired => "They have retired.".into(),
            Self::TooLate => "They withdrew an earlier swap, which you had accepted. To take that \
                              back, undo it under Week."
                .into(),
            Self::Unverified => "Unverified: it is not sealed with a key of theirs that works, so \
                                 anyone could have sent it."
                .into(),
            Self::IdTaken(who) => format!(
                "It has the id of {}, who is someone else. The player must make a new character.",
                campaign.name_of(*who)
            ),
            Self::AlreadyHere => "They are in your club already. Accepting changes nothing \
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
    /// It is answered in writing, and never just accepted.
    WithAnswer,
    Impossible,
}

impl Request {
    /// Once a character has sealed a request, anyone could have sent one that is not sealed.
    pub fn is_unverified(&self, campaign: &Campaign) -> bool {
        let key = self.key.and_then(|id| campaign.keys.get(id));
        key.is_none() && campaign.keys.is_in_use(self.who)
    }

    /// Whether a swap that it replaces has been accepted already.
    pub(super) fn comes_too_late(&self, campaign: &Campaign) -> bool {
        let is_accepted = |&id| campaign.desk.verdict(self.who, id) == Some(true);
        matches!(self.wish, Wish::Swap(_)) && self.replaces.iter().any(is_accepted)
    }

    /// Whether it asks for a swap that they have already. Their next card tells their phone that it
    /// is settled, so it cannot be refused.
    pub(super) fn is_granted(&self, campaign: &Campaign) -> bool {
        let shows =
            |swap| (campaign.character(self.who)).is_some_and(|it| it.skill_set.shows(swap));
        matches!(&self.wish, Wish::Swap(swap) if !swap.is_empty() && shows(swap))
    }

    /// Of the swap that accepting it would make, which may be a newcomer's first.
    pub(super) fn judgement(&self, campaign: &Campaign) -> Judgement {
        match &self.wish {
            Wish::Swap(swap) if !self.is_granted(campaign) => campaign.check_swap(self.who, swap),
            Wish::Join {
                backgrounds,
                skills,
                ..
            } if campaign.character(self.who).is_none() => {
                let (setting, mut backgrounds) = (campaign.skill_setting(), backgrounds.clone());
                backgrounds.retain(|id| is_background(campaign, id));
                setting.first_swap(&backgrounds, skills).1
            }
            _ => Judgement::default(),
        }
    }

    /// Whether it is for a newcomer whose first skills are not legal.
    pub(super) fn skills_would_wait(&self, campaign: &Campaign) -> bool {
        matches!(self.wish, Wish::Join { .. }) && !self.judgement(campaign).is_legal()
    }

    /// A newcomer's phone hears nothing until it has one.
    pub(super) fn needs_an_invitation(&self, campaign: &Campaign) -> bool {
        matches!(self.wish, Wish::Join { .. }) && !campaign.keys.is_in_use(self.who)
    }

    pub fn acceptance(&self, campaign: &Campaign) -> Acceptance {
        let objections = self.objections(campaign);
        match (&self.wish, objections.first()) {
            (Wish::Withdrawal, _)
            | (_, Some(Objection::UnknownCharacter | Objection::IdTaken(_))) => {
                Acceptance::Impossible
            }
            (Wish::Downtime(_), _) => Acceptance::WithAnswer,
            (_, None) => Acceptance::Legal,
            (Wish::Join { .. }, _) | (_, Some(Objection::TooLate | Objection::Unverified)) => {
                Acceptance::Anyway
            }
            (Wish::Breach(_), _) => Acceptance::Impossible,
            (Wish::Swap(_), _) => Acceptance::WithWaiver,
        }
    }

    /// Those from the rules come first.
    pub fn objections(&self, campaign: &Campaign) -> Vec<Objection> {
        let mut objections = self.objections_to_wish(campaign);
        objections.extend(self.comes_too_late(campaign).then_some(Objection::TooLate));
        objections.extend(
            self.is_unverified(campaign)
                .then_some(Objection::Unverified),
        );
        objections
    }

    fn objections_to_wish(&self, campaign: &Campaign) -> Vec<Objection> {
        if self.has_anothers_id(campaign) {
            return vec![Objection::IdTaken(self.who)];
        }
        let them = campaign.character(self.who);
        let illegal = (self.judgement(campaign).refusals.into_iter()).map(Objection::Illegal);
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
                let mut stayers = campaign.season.stayers.iter();
                let stayed = stayers.any(|it| visible_name_key(&it.name) == name);
                let hidden = has_invisible_letters(&self.name) || has_invisible_letters(player);
                let unknown = backgrounds.iter().filter(|id| !is_background(campaign, id));
                let found = [
                    taken.then_some(Objection::NameTaken),
                    stayed.then_some(Objection::StayedBehind),
                    hidden.then_some(Objection::InvisibleLetters),
                    (*worn != Worn::None).then_some(Objection::Armour(*worn)),
                ];
                (found.into_iter().flatten())
                    .chain(unknown.cloned().map(Objection::NotABackground))
                    .chain(illegal)
                    .collect()
            }
            (_, None) => vec![Objection::UnknownCharacter],
            (Wish::Withdrawal | Wish::Downtime(_), Some(_)) => Vec::new(),
            (Wish::Swap(_), Some(them)) => {
                let retired = them.retired.then_some(Objection::Retired);
                retired.into_iter().chain(illegal).collect()
            }
            (Wish::Breach(id), Some(them)) => {
                let bound = them.skill_set.strictures(&campaign.catalogue).contains(id);
                Vec::from_iter((!bound).then(|| Objection::NotBound(id.clone())))
            }
        }
    }
}

pub(super) fn is_background(campaign: &Campaign, id: &SkillId) -> bool {
    campaign
        .catalogue
        .skill(id)
        .is_some_and(|skill| skill.background && !skill.retired)
}
