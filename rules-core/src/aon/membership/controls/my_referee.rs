//! Withdrawing a request, on a player's phone.

use std::convert::Infallible;

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::desk::DeskFact;
use crate::aon::membership::{Request, Wish};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Withdraw(CharacterId);

impl Withdraw {
    /// Only a swap can be taken back.
    pub fn offer(request: &Request) -> Option<Offer<Self>> {
        matches!(request.wish, Wish::Swap(_)).then(|| Offer::new(Self(request.who), "Withdraw"))
    }
}

impl Tap for Withdraw {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        // A referee may have heard by the time of an Undo.
        Ok(Deed::saying([DeskFact::Withdraw(self.0)], "Request withdrawn.").for_good())
    }
}
