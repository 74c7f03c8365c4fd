//! The monsters that have tiles, for a referee who logs blows on them.

use std::convert::Infallible;

use super::telling::told;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::FieldFact;

#[derive(Clone, Debug, PartialEq)]
pub enum MonstersTap {
    RespawnAll,
    StopTracking,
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
            Self::RespawnAll => vec![FieldFact::Respawn(tracked)],
            Self::StopTracking => vec![FieldFact::Leave(tracked)],
        }))
    }
}
