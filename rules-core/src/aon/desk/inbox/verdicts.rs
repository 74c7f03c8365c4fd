//! The facts that judge a player's request.

use super::objections::is_background;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{ClubFact, NewCharacter};
use crate::aon::desk::{DeskFact, OpenWeek};
use crate::aon::downtime;
use crate::aon::membership::{Request, Wish};
use crate::aon::stored::{Physique, Swap};
use crate::names::without_invisible_letters;

impl Request {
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
            Wish::Downtime(_) => downtime::answered(self, note, Default::default()),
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
