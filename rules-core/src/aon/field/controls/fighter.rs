//! One tap for one character, away from the pad.

use std::convert::Infallible;

use super::telling::told;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::{Doing, words};
use crate::aon::stored::Triage;

#[derive(Clone, Debug, PartialEq)]
pub struct FighterTap(pub CharacterId, pub Doing);

impl FighterTap {
    /// What a player can enter for themselves.
    pub fn own_offers(campaign: &Campaign, who: CharacterId) -> Vec<Offer<Self>> {
        (campaign.actions(who).into_iter())
            .chain(campaign.items_to_use(who))
            .map(|doing| Self(who, doing).offered(campaign))
            .collect()
    }

    /// What a hold on their tile offers: each outcome, with its tap if that would be for the worse.
    /// Any other would heal them or wind their clock back, which takes the pad.
    pub fn outcomes(campaign: &Campaign, who: CharacterId) -> [(Triage, Option<Self>); 3] {
        let now = (campaign.field.fighter(who)).map_or(Triage::Dead, |them| them.triage());
        [Triage::Wounded, Triage::Incapacitated, Triage::Dying]
            .map(|it| (it, (it > now).then_some(Self(who, Doing::Becomes(it)))))
    }

    pub(super) fn offered(self, campaign: &Campaign) -> Offer<Self> {
        let label = words::doing(campaign, self.0, &self.1);
        Offer::new(self, label)
    }
}

impl Tap for FighterTap {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        Ok(told([self.1.fact(self.0)]))
    }
}
