//! Picking today's crew, with the party.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Tap};
use crate::aon::field::{ChangeParty, Unsettled};
use crate::aon::safety::{Helper, SafetyFact};

/// Who is to crew. It is kept as a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CrewPicks {
    players: BTreeMap<CharacterId, bool>,
    guests: BTreeMap<String, bool>,
}

impl CrewPicks {
    /// The crew as it is.
    pub fn of(campaign: &Campaign) -> Self {
        let mut picks = Self::default();
        campaign.crew().iter().for_each(|it| picks.set(it, true));
        picks
    }

    pub fn has(&self, helper: &Helper) -> bool {
        let pick = match helper {
            Helper::PlayerOf(who) => self.players.get(who),
            Helper::Guest(name) => self.guests.get(name),
        };
        pick == Some(&true)
    }

    pub fn set(&mut self, helper: &Helper, crews: bool) {
        match helper {
            Helper::PlayerOf(who) => self.players.insert(*who, crews),
            Helper::Guest(name) => self.guests.insert(name.clone(), crews),
        };
    }

    /// The players of those who are not `playing`, and then the guests named so far.
    pub fn candidates(
        &self,
        campaign: &Campaign,
        playing: impl Fn(CharacterId) -> bool,
    ) -> Vec<Helper> {
        let people = campaign.people().into_iter().map(|(who, _)| who);
        let players = people.filter(|&who| !playing(who)).map(Helper::PlayerOf);
        players
            .chain(self.guests.keys().cloned().map(Helper::Guest))
            .collect()
    }
}

/// Today's party and crew, as one action.
#[derive(Clone, Debug, PartialEq)]
pub struct SetOut(pub ChangeParty, pub CrewPicks);

impl Tap for SetOut {
    type Refusal = Unsettled;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Unsettled> {
        let Self(party, picks) = self;
        let mut joining = picks.candidates(campaign, |who| party.0.has(who));
        joining.retain(|it| picks.has(it) && !campaign.crew().contains(it));
        let mut leaving = campaign.crew().to_vec();
        leaving.retain(|it| !picks.has(it));
        let mut deed = party.deed(campaign)?;
        if joining.is_empty() && leaving.is_empty() {
            return Ok(deed);
        }
        let crew = SafetyFact::Crew(joining, leaving);
        if deed.facts.is_empty() {
            return Ok(Deed::naming_the_last([crew]));
        }
        deed.facts.push(crew.into());
        Ok(deed)
    }
}
