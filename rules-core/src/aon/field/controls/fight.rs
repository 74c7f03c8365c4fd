//! Starting, ending and halting the fight.

use std::convert::Infallible;

use super::telling::told;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightTap {
    Start,
    StillOn,
    End,
    Halt,
    Resume,
    RestAll,
}

impl FightTap {
    /// Those that stay under the thumb. Halt is with the [counts](super::Counts).
    pub fn offers(campaign: &Campaign) -> Vec<Offer<Self>> {
        if campaign.is_left_on() || campaign.field.is_halted() {
            return Vec::new();
        }
        if campaign.fight_clock().is_some() {
            return vec![Offer::new(Self::End, "End fight")];
        }
        if campaign
            .player
            .is_some_and(|who| campaign.has_left_play(who))
        {
            return Vec::new();
        }
        let can_rest = campaign.player.is_none() && campaign.rest_all().is_some();
        let rest = can_rest.then(|| Offer::new(Self::RestAll, "Rest all"));
        let start = Offer::new(Self::Start, "Start fight");
        rest.into_iter().chain([start]).collect()
    }

    /// A referee who ends a fight goes on to ask what each player has left.
    pub fn leads_to_battleboard(self, campaign: &Campaign) -> bool {
        self == Self::End && campaign.player.is_none()
    }

    pub fn halt_or_resume(campaign: &Campaign) -> Offer<Self> {
        match campaign.field.is_halted() {
            true => Offer::new(Self::Resume, "Resume"),
            false => Offer::new(Self::Halt, "Halt"),
        }
    }

    /// For a fight that has probably ended, and been left on.
    pub fn reminder(campaign: &Campaign) -> Option<Offer<Self>> {
        let fight = campaign.fight_clock()?;
        (fight.needs_reminder() && !campaign.field.is_halted() && !campaign.is_left_on())
            .then(|| Offer::new(Self::StillOn, "Still on"))
    }

    /// For a fight that some of the living are not in.
    pub fn rally(campaign: &Campaign) -> Option<Offer<Self>> {
        (campaign.fight_lacks_someone())
            .then(|| Offer::new(Self::Start, "Everyone joins the fight"))
    }
}

impl Tap for FightTap {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        Ok(told(match self {
            Self::Start => Some(campaign.start_fight()),
            Self::StillOn => Some(campaign.fight_goes_on()),
            Self::End => Some(campaign.end_fight()),
            Self::Halt => Some(campaign.halt_all()),
            Self::Resume => campaign.resume_all(),
            Self::RestAll => campaign.rest_all(),
        }))
    }
}
