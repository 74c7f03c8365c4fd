//! Picking today's crew, with the party.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Tap};
use crate::aon::field::{ChangeParty, Unsettled, WalkIn};
use crate::aon::safety::apply::CREW_MAX;
use crate::aon::safety::{Helper, SafetyFact, SafetyRefusal};
use crate::limits::checked_name;
use crate::names::name_key;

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

    /// Someone with no character, if no other has that name: a count must have a head for each.
    pub fn guest_named(&self, typed: &str) -> Result<Helper, SafetyRefusal> {
        let name = checked_name(typed)?;
        let picked = Vec::from_iter(self.guests.iter().filter(|it| *it.1));
        if picked.iter().any(|it| name_key(it.0) == name_key(name)) {
            return Err(SafetyRefusal::NameTaken);
        }
        let is_full = picked.len() + self.players.len() >= CREW_MAX;
        (!is_full)
            .then(|| Helper::Guest(name.into()))
            .ok_or(SafetyRefusal::CrewIsFull)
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

    fn added_to(
        &self,
        mut deed: Deed,
        campaign: &Campaign,
        playing: impl Fn(CharacterId) -> bool,
    ) -> Deed {
        let mut joining = self.candidates(campaign, playing);
        joining.retain(|it| self.has(it) && !campaign.crew().contains(it));
        let mut leaving = campaign.crew().to_vec();
        leaving.retain(|it| !self.has(it));
        if joining.is_empty() && leaving.is_empty() {
            return deed;
        }
        let crew = SafetyFact::Crew(joining, leaving);
        if deed.facts.is_empty() {
            return Deed::naming_the_last([crew]);
        }
        deed.facts.push(crew.into());
        deed
    }
}

/// Whatever makes today's party, and the crew with it, as one action.
#[derive(Clone, Debug, PartialEq)]
pub struct SetOut<T>(pub T, pub CrewPicks);

impl Tap for SetOut<ChangeParty> {
    type Refusal = Unsettled;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Unsettled> {
        let Self(party, crew) = self;
        Ok(crew.added_to(party.deed(campaign)?, campaign, |who| party.0.has(who)))
    }
}

impl Tap for SetOut<WalkIn> {
    type Refusal = <WalkIn as Tap>::Refusal;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Self::Refusal> {
        let Self(walk_in, crew) = self;
        let playing = |who| walk_in.with.contains(&who) || campaign.session.party.contains(&who);
        Ok(crew.added_to(walk_in.deed(campaign)?, campaign, playing))
    }
}

/// Someone with no character joins the crew of the session that is on.
#[derive(Clone, Debug, PartialEq)]
pub struct AddGuest(pub String);

impl Tap for AddGuest {
    type Refusal = SafetyRefusal;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, SafetyRefusal> {
        let guest = CrewPicks::of(campaign).guest_named(&self.0)?;
        Ok(Deed::naming_the_last([SafetyFact::Crew(
            vec![guest],
            Vec::new(),
        )]))
    }
}
