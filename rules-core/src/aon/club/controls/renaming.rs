//! The control that renames a game.

use crate::aon::campaign::Campaign;
use crate::aon::club::ClubFact;
use crate::aon::control::{Deed, Offer, Tap};
use crate::limits::{PastLimit, checked_name};

/// The name as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename(pub String);

impl Rename {
    pub fn offer(campaign: &Campaign, typed: &str) -> Option<Offer<Self>> {
        (typed != campaign.name).then(|| Offer::new(Self(typed.into()), "Rename"))
    }
}

impl Tap for Rename {
    type Refusal = PastLimit;

    fn deed(&self, _: &Campaign) -> Result<Deed, PastLimit> {
        let name = checked_name(&self.0)?;
        let said = format!("Renamed to {name}.");
        Ok(Deed::saying([ClubFact::Name(name.into())], said))
    }
}
