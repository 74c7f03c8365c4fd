//! The control for the asks that wait at the desk.

use std::convert::Infallible;

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::desk::DeskFact;
use crate::phrases::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskTap {
    AcceptAllLegal,
    Withdraw(CharacterId),
}

impl AskTap {
    /// A lone ask has its own Accept.
    pub fn for_the_queue(campaign: &Campaign) -> Option<Offer<Self>> {
        let count = acceptances(campaign).len();
        let label = format!("Accept all that are legal ({count})");
        (campaign.desk.waiting.len() > 1 && count > 0)
            .then(|| Offer::new(Self::AcceptAllLegal, label))
    }

    pub fn for_character(campaign: &Campaign, who: CharacterId) -> Option<Offer<Self>> {
        (campaign.desk.waiting_for(who)).map(|_| Offer::new(Self::Withdraw(who), "Withdraw"))
    }
}

impl Tap for AskTap {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        Ok(match *self {
            Self::AcceptAllLegal => {
                let facts = acceptances(campaign);
                let said = format!("{} accepted.", counted(facts.len(), "swap", "swaps"));
                Deed::of_changes(facts, said)
            }
            Self::Withdraw(who) => {
                let fact = (campaign.desk.waiting_for(who)).map(|_| DeskFact::Withdraw(who));
                Deed::of_changes(fact, "The ask is withdrawn.")
            }
        })
    }
}

/// One for each waiting ask that is legal.
fn acceptances(campaign: &Campaign) -> Vec<DeskFact> {
    (campaign.desk.waiting.iter())
        .map(|ask| campaign.verdict_on(ask.who, &ask.swap, ""))
        .filter(|verdict| verdict.reasons.is_empty())
        .map(DeskFact::Accept)
        .collect()
}
