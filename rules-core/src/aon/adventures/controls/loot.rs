//! Handing out an encounter's loot.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::aon::adventures::{AdventureFact, Encounter, Share};
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::Tally;
use crate::aon::{AdventureId, CharacterId, EncounterId, ItemId};

/// How many of each item each player gets. It is kept as a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Split(BTreeMap<String, u32>);

/// Sets these shares, and leaves the others.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitTap(Vec<Share>);

impl Split {
    pub fn tap(&mut self, SplitTap(shares): SplitTap) {
        for Share(who, item, count) in shares {
            self.0.insert(key(who, &item), count);
        }
    }

    fn share(&self, who: CharacterId, item: &ItemId) -> u32 {
        self.0.get(&key(who, item)).copied().unwrap_or(0)
    }
}

fn key(who: CharacterId, item: &ItemId) -> String {
    format!("{who} {item}")
}

/// What the encounter that is being played has still to give.
pub struct Loot<'a> {
    pub encounter: &'a Encounter,
    campaign: &'a Campaign,
    adventure: AdventureId,
    /// The living.
    players: Vec<CharacterId>,
}

/// All of one item.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub title: String,
    pub evenly: Option<Offer<SplitTap>>,
    /// One for each player.
    pub shares: Vec<Tally<SplitTap>>,
}

impl<'a> Loot<'a> {
    pub fn of(campaign: &'a Campaign) -> Option<Self> {
        let (adventure, run) = campaign.adventures.running()?;
        let encounter = run
            .started(adventure)
            .filter(|it| run.has_loot_to_give(it))?;
        let mut players = campaign.players_on_field();
        players.retain(|&who| !campaign.is_dead(who));
        Some(Self {
            encounter,
            campaign,
            adventure: adventure.id,
            players,
        })
    }

    pub fn piles(&self, split: &Split) -> Vec<Pile> {
        let piles = self.encounter.loot.iter();
        piles
            .map(|(item, all)| self.pile(item, *all, split))
            .collect()
    }

    pub fn hand_out(&self, split: &Split) -> Offer<HandOut> {
        let shares = self.encounter.loot.iter().flat_map(|(item, _)| {
            (self.players.iter()).map(|&who| Share(who, item.clone(), split.share(who, item)))
        });
        let shares: Vec<_> = shares.filter(|share| share.2 > 0).collect();
        let label = match shares.is_empty() {
            true => "Leave it, and go on",
            false => "Hand it out, and go on",
        };
        Offer::new(HandOut(self.adventure, self.encounter.id, shares), label)
    }

    fn pile(&self, item: &ItemId, all: u32, split: &Split) -> Pile {
        let given = self.players.iter().map(|&who| split.share(who, item));
        let left = given.fold(all, u32::saturating_sub);
        let tally = |&who: &CharacterId| {
            let count = split.share(who, item);
            let set = |count| SplitTap(vec![Share(who, item.clone(), count)]);
            Tally {
                name: self.campaign.name_of(who).into(),
                detail: format!("Gets {count}"),
                count,
                most: count + left,
                fewer: set(count.saturating_sub(1)),
                more: set(count.saturating_add(1)),
            }
        };
        let evenly = SplitTap(Share::evenly(item, all, &self.players).collect());
        let named = self.campaign.catalogue.additions.carried(item, all);
        Pile {
            title: format!("{named}, {left} left"),
            evenly: (all > 1).then(|| Offer::new(evenly, "Share evenly")),
            shares: self.players.iter().map(tally).collect(),
        }
    }
}

/// It also finishes the encounter.
#[derive(Clone, Debug, PartialEq)]
pub struct HandOut(AdventureId, EncounterId, Vec<Share>);

impl Tap for HandOut {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        let &Self(id, which, ref shares) = self;
        let encounter = campaign
            .adventures
            .get(id)
            .and_then(|it| it.encounter(which));
        let mut facts = encounter.map_or_else(Vec::new, |it| campaign.finish_encounter(id, it));
        facts.push(AdventureFact::Loot(id, which, shares.clone()).into());
        Ok(Deed::naming_the_last(facts))
    }
}
