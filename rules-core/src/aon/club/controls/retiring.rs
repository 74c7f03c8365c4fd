//! The control that retires a character, or brings one back.

use std::convert::Infallible;

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::club::ClubFact;
use crate::aon::control::{Deed, Offer, Tap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RetireCharacter {
    who: CharacterId,
    retired: bool,
}

impl RetireCharacter {
    /// Retires someone in play, or brings back someone retired.
    pub fn offer(campaign: &Campaign, who: CharacterId) -> Option<Offer<Self>> {
        let retired = !campaign.character(who)?.retired;
        let label = match retired {
            true => "Retire this character",
            false => "Bring back",
        };
        Some(Offer::new(Self { who, retired }, label))
    }
}

impl Tap for RetireCharacter {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let Self { who, retired } = *self;
        let outcome = if retired { "retired" } else { "back in play" };
        let said = format!("{} is {outcome}.", campaign.name_of(who));
        Ok(Deed::saying([ClubFact::Retire { who, retired }], said))
    }
}
