//! Made-up situations, which the engine rules on in a scratch campaign.

use serde::{Deserialize, Serialize};

use std::sync::Arc;

use crate::aon::campaign::{Campaign, Event, Fact};
use crate::aon::club::{ClubFact, NewCharacter};
use crate::aon::combat::{Additions, Rules, Ruling};
use crate::aon::field::{Correction, FieldEvent, FieldFact};
use crate::aon::skills::Catalogue;
use crate::aon::stored::{BaseCall, Call, Location, Physique, Reply, Triage, Worn};
use crate::aon::{CharacterId, StatusId};
use crate::journal::{Game, Stamp};
use crate::time::{Span, Timestamp};

/// The one character in a scratch campaign.
pub const SUBJECT: CharacterId = CharacterId(0);

/// What of a campaign applies to a made-up situation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ground {
    pub rules: Rules,
    pub additions: Arc<Additions>,
}

impl Ground {
    pub fn of(campaign: &Campaign) -> Self {
        Self {
            rules: campaign.field.rules,
            additions: campaign.field.additions().clone(),
        }
    }
}

/// A phone stores those that were missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub body_max: u32,
    pub body: u32,
    pub worn: Worn,
    /// Armour hits left.
    pub armour: u32,
    pub triage: Triage,
    pub hurt_at: Location,
    pub treated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub status: Option<StatusId>,
    pub then: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Happening {
    Call(Call, Location, Option<Reply>),
    Rest,
    /// Out of the fight, with no help.
    Wait(Span),
}

#[derive(PartialEq)]
pub struct Played {
    pub before: Campaign,
    pub after: Campaign,
    pub rulings: Vec<Ruling>,
}

impl Played {
    pub fn triage(&self) -> Triage {
        self.after
            .field
            .fighter(SUBJECT)
            .map_or(Triage::Fine, |them| them.triage())
    }
}

/// An unhurt, unskilled mortal, who rests.
impl Default for Situation {
    fn default() -> Self {
        Self {
            body_max: 1,
            body: 0,
            worn: Worn::None,
            armour: 0,
            triage: Triage::Fine,
            hurt_at: Location::Torso,
            status: None,
            treated: false,
            then: Happening::Rest,
        }
    }
}

impl Situation {
    /// Misses are the phone's, so one may come from another club's game.
    pub(super) fn makes_sense_in(&self, additions: &Additions) -> bool {
        self.status
            .as_ref()
            .is_none_or(|id| additions.status(id).is_some())
            && !matches!(&self.then, Happening::Call(call, ..) if !additions.is_call(call.name()))
    }

    pub fn play(&self, ground: &Ground) -> Played {
        let before = self.set_up(ground);
        let mut after = before.clone();
        let events = match self.then {
            Happening::Call(ref call, at, reply) => {
                let at = ground.additions.is_aimed(call).then_some(at);
                enter(
                    &mut after,
                    before.call_in_play(call.clone(), vec![SUBJECT], at, None, reply, Vec::new()),
                )
            }
            Happening::Rest => enter(&mut after, FieldFact::Rest(vec![SUBJECT])),
            Happening::Wait(span) => after
                .advance(Timestamp(0) + span)
                .into_iter()
                .map(|(_, event)| event)
                .collect(),
        };
        let rulings = events.into_iter().filter_map(|event| match event {
            Event::Field(FieldEvent::Ruled(ruling)) => Some(ruling),
            _ => None,
        });
        Played {
            rulings: rulings.collect(),
            before,
            after,
        }
    }

    pub(super) fn set_up(&self, ground: &Ground) -> Campaign {
        let catalogue = Catalogue {
            additions: ground.additions.clone(),
            ..Catalogue::default()
        };
        let mut campaign = Campaign {
            catalogue: catalogue.into(),
            ..Campaign::default()
        };
        campaign.field.rules = ground.rules;
        campaign.field.set_additions(ground.additions.clone());
        let armour = self.armour.saturating_sub(self.worn.hits());
        let physique = Physique {
            body: self.body_max,
            worn: self.worn,
            armour,
            ..Physique::default()
        };
        let new = NewCharacter {
            who: SUBJECT,
            physique,
            ..NewCharacter::default()
        };
        enter(&mut campaign, ClubFact::Add(Box::new(new)));
        let (triage, at, body) = (self.triage, Some(self.hurt_at), Some(self.body));
        enter(
            &mut campaign,
            FieldFact::Set {
                who: SUBJECT,
                triage,
                at,
                body,
            },
        );
        let armour = Correction::Armour(self.armour);
        enter(&mut campaign, FieldFact::Correct(SUBJECT, armour));
        if self.treated && self.triage.can_be_treated() {
            enter(
                &mut campaign,
                FieldFact::plain_call(BaseCall::Treat, SUBJECT, None),
            );
        }
        if let Some(status) = self.status.clone() {
            enter(&mut campaign, FieldFact::Give(SUBJECT, status));
        }
        campaign
    }
}

fn enter(campaign: &mut Campaign, fact: impl Into<Fact>) -> Vec<Event> {
    campaign.apply(&fact.into(), Stamp::at(Timestamp(0)))
}
