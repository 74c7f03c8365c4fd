//! Ending a session or a day, which waits until those in danger are settled.

use std::convert::Infallible;

use super::telling::told;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::{FieldFact, Unsettled};

/// It holds the local date.
#[derive(Clone, Debug, PartialEq)]
pub struct EndSession(pub String);

impl EndSession {
    /// A line for each player whom the new day will not bring back.
    pub fn deaths(campaign: &Campaign) -> Vec<String> {
        let line = |who| match (campaign.name_of(who), campaign.soul_owner(who)) {
            (name, Some(owner)) => format!("{name} stays dead. The soul goes to {owner}."),
            (name, None) => format!("{name} stays dead."),
        };
        let players = campaign.players_on_field().into_iter();
        players
            .filter(|&who| campaign.is_dead(who))
            .map(line)
            .collect()
    }
}

impl Tap for EndSession {
    type Refusal = Unsettled;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Unsettled> {
        let facts = campaign.end_session(&self.0)?;
        Ok(Deed::saying(
            facts,
            "Session ended, with a new day for the party.",
        ))
    }
}

/// It holds those who were asked about, so that it spares nobody unseen.
#[derive(Clone, Debug, PartialEq)]
pub struct AllWereHelped(pub Vec<CharacterId>);

impl AllWereHelped {
    /// `None` once the session can end.
    pub fn offer(campaign: &Campaign) -> Option<Offer<Self>> {
        let unsettled = campaign.unsettled_among(&campaign.session.party);
        (!unsettled.is_empty()).then(|| Offer::new(Self(unsettled), "All were helped"))
    }
}

impl Tap for AllWereHelped {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        let facts = self.0.iter().map(|&who| FieldFact::WasHelped(who));
        Ok(match self.0.len() {
            1 => told(facts),
            _ => Deed::saying(facts, "All were helped in time."),
        })
    }
}

/// A player's own, on this local date.
#[derive(Clone, Debug, PartialEq)]
pub struct NewDay(pub CharacterId, pub String);

impl Tap for NewDay {
    type Refusal = Unsettled;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Unsettled> {
        Ok(told([campaign.settled_new_day(&self.1, &[self.0])?]))
    }
}
