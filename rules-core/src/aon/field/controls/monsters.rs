//! Tracking monsters, for a referee who means to log blows on them.

use std::convert::Infallible;

use super::telling::told;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::FieldFact;
use crate::aon::{CharacterId, MonsterKindId};

#[derive(Clone, Debug, PartialEq)]
pub enum MonstersTap {
    /// One for each new id.
    Track(MonsterKindId, Vec<CharacterId>),
    RespawnAll,
    StopTracking,
}

/// How many to track, which becomes a tap once they have ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracking(usize);

impl Tracking {
    pub fn offers(campaign: &Campaign) -> Vec<Offer<Self>> {
        match campaign.session.is_on() {
            true => vec![
                Offer::new(Self(6), "Track six"),
                Offer::new(Self(1), "Track one"),
            ],
            false => Vec::new(),
        }
    }

    pub fn of(self, kind: MonsterKindId, new_id: impl FnMut() -> u64) -> MonstersTap {
        let ids = std::iter::repeat_with(new_id).take(self.0);
        MonstersTap::Track(kind, ids.map(CharacterId).collect())
    }
}

impl MonstersTap {
    /// For those that are being tracked.
    pub fn offers(campaign: &Campaign) -> Vec<Offer<Self>> {
        match campaign.session.monsters.is_empty() {
            true => Vec::new(),
            false => vec![
                Offer::new(Self::RespawnAll, "Respawn all"),
                Offer::new(Self::StopTracking, "Stop tracking"),
            ],
        }
    }
}

impl Tap for MonstersTap {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let tracked = campaign.session.monsters.clone();
        Ok(told(match self {
            Self::Track(kind, ids) => (campaign.catalogue.monster(kind))
                .map(|kind| campaign.arrival(campaign.spawn_from(kind, ids), ids))
                .unwrap_or_default(),
            Self::RespawnAll => vec![FieldFact::Respawn(tracked)],
            Self::StopTracking => vec![FieldFact::Leave(tracked)],
        }))
    }
}
