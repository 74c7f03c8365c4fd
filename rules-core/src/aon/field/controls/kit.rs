//! Someone's statuses and items: giving, lifting, gaining, losing and handing over.

use std::convert::Infallible;

use super::shapes::Tally;
use super::telling::told;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::field::FieldFact;
use crate::aon::{CharacterId, ItemId, StatusId};

#[derive(Clone, Debug, PartialEq)]
pub enum KitTap {
    Give(CharacterId, StatusId),
    Lift(CharacterId, StatusId),
    Gain(CharacterId, ItemId, u32),
    Lose(CharacterId, ItemId, u32),
    /// From the first to the second.
    Hand([CharacterId; 2], ItemId, u32),
}

impl KitTap {
    /// To lift each status that they bear, and to give each other that is in use.
    pub fn statuses(campaign: &Campaign, who: CharacterId) -> Vec<Offer<Self>> {
        let them = campaign.field.fighter(who);
        let all = campaign.catalogue.additions.statuses.iter();
        let offers = all.filter_map(|it| {
            let tap = match them?.bears(&it.id) {
                true => Self::Lift(who, it.id.clone()),
                false if it.retired => return None,
                false => Self::Give(who, it.id.clone()),
            };
            Some(Offer::new(tap, &it.name))
        });
        offers.collect()
    }

    /// Each item that they carry or that is in use.
    pub fn items(campaign: &Campaign, who: CharacterId) -> Vec<(ItemId, Tally<Self>)> {
        let them = campaign.field.fighter(who);
        let all = campaign.catalogue.additions.items.iter();
        let tallies = all.filter_map(|it| {
            let count = them?.carries(&it.id);
            let tally = Tally {
                name: it.name.clone(),
                detail: format!("{count} carried"),
                count,
                most: u32::MAX,
                fewer: Self::Lose(who, it.id.clone(), 1),
                more: Self::Gain(who, it.id.clone(), 1),
            };
            (!it.retired || count > 0).then(|| (it.id.clone(), tally))
        });
        tallies.collect()
    }

    /// Whom they could hand something to, with those on the field first.
    pub fn receivers(campaign: &Campaign, who: CharacterId) -> Vec<CharacterId> {
        let present = campaign.on_field();
        let people = campaign.people().into_iter().map(|(who, _)| who);
        let absent = people.filter(|it| !present.contains(it));
        let all = present.iter().copied().chain(absent);
        all.filter(|&other| other != who).collect()
    }

    /// What can be done with several of an item at once.
    pub fn several(
        campaign: &Campaign,
        who: CharacterId,
        (item, count): (ItemId, u32),
        to: Option<CharacterId>,
    ) -> Vec<Offer<Self>> {
        match to {
            Some(to) => {
                let label = format!("Hand to {}", campaign.name_of(to));
                vec![Offer::new(Self::Hand([who, to], item, count), label)]
            }
            None => vec![
                Offer::new(Self::Lose(who, item.clone(), count), "Lose"),
                Offer::new(Self::Gain(who, item, count), "Gain"),
            ],
        }
    }
}

impl Tap for KitTap {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        Ok(told([match self.clone() {
            Self::Give(who, status) => FieldFact::Give(who, status),
            Self::Lift(who, status) => FieldFact::Lift(who, status),
            Self::Gain(who, item, count) => FieldFact::Gain(who, item, count),
            Self::Lose(who, item, count) => FieldFact::Lose(who, item, count),
            Self::Hand(both, item, count) => FieldFact::Hand(both, item, count),
        }]))
    }
}
