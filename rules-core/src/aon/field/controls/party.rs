//! Picking today's party, and adding a walk-in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::telling::told;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::{Unsettled, WalkInError};
use crate::aon::stored::Build;
use crate::aon::{BuildId, CharacterId};
use crate::phrases::counted;

/// Who is to be in the party. It is kept as a draft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PartyPicks(BTreeMap<CharacterId, bool>);

/// What some picks would change.
#[derive(Clone, Debug, PartialEq)]
pub struct PartyChange {
    pub joining: Vec<CharacterId>,
    pub leaving: Vec<CharacterId>,
    /// Those leaving whom their new day would heal.
    pub unsettled: Vec<CharacterId>,
    /// Of the button that makes the change.
    pub label: String,
    pub is_offered: bool,
}

impl PartyPicks {
    /// The party as it is.
    pub fn of(campaign: &Campaign) -> Self {
        let playing = |(who, _)| (who, campaign.session.party.contains(&who));
        Self(campaign.roster().into_iter().map(playing).collect())
    }

    pub fn has(&self, who: CharacterId) -> bool {
        self.0.get(&who) == Some(&true)
    }

    pub fn toggle(&mut self, who: CharacterId) {
        self.0.insert(who, !self.has(who));
    }

    pub fn add(&mut self, those: &[CharacterId]) {
        self.0.extend(those.iter().map(|&who| (who, true)));
    }

    /// To [add](Self::add) the living who are not in the party, if there are several.
    pub fn everyone(campaign: &Campaign) -> Option<Offer<Vec<CharacterId>>> {
        let mut absent: Vec<_> = campaign.roster().into_iter().map(|(who, _)| who).collect();
        absent.retain(|&who| !campaign.is_dead(who) && !campaign.session.party.contains(&who));
        (absent.len() > 1).then(|| Offer::new(absent, "Everyone"))
    }

    pub fn change(&self, campaign: &Campaign) -> PartyChange {
        let (party, is_on) = (&campaign.session.party, campaign.session.is_on());
        let (leaving, joining): (Vec<_>, Vec<_>) = (campaign.roster().into_iter())
            .map(|(who, _)| who)
            .filter(|&who| self.has(who) != party.contains(&who))
            .partition(|who| party.contains(who));
        let unsettled = campaign.unsettled_among(&leaving);
        PartyChange {
            label: match is_on {
                true => "Done".into(),
                false => format!(
                    "Start with {}",
                    counted(joining.len() as u32, "player", "players")
                ),
            },
            is_offered: unsettled.is_empty() && (is_on || !joining.is_empty()),
            joining,
            leaving,
            unsettled,
        }
    }
}

/// With the local date, for the new day of those who leave.
#[derive(Clone, Debug, PartialEq)]
pub struct ChangeParty(pub PartyPicks, pub String);

impl Tap for ChangeParty {
    type Refusal = Unsettled;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Unsettled> {
        let change = self.0.change(campaign);
        Ok(told(campaign.change_party(
            &self.1,
            &change.joining,
            &change.leaving,
        )?))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WalkIn {
    /// A new id.
    pub who: CharacterId,
    pub name: String,
    /// It counts only if it is still offered.
    pub build: Option<BuildId>,
    /// Those already picked join too, since the two look no different from then on.
    pub with: Vec<CharacterId>,
}

impl Tap for WalkIn {
    type Refusal = WalkInError;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, WalkInError> {
        let mut offered = Build::all_offered(campaign.skill_setting()).into_iter();
        let build = offered.find(|it| Some(&it.id) == self.build.as_ref());
        let facts = campaign.walk_in(self.who, &self.name, build, &self.with)?;
        Ok(Deed::saying(
            facts,
            format!("{} joined the session.", self.name.trim()),
        ))
    }
}
