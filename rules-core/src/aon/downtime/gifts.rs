//! What comes with an answer. Its wording is kept in the state and sent on cards, so it is no part
//! of `words`.

use super::{Downtime, Gifts};
use crate::aon::ItemId;
use crate::aon::campaign::Campaign;
use crate::phrases::listed;

/// What the referee wrote, and then what came with it.
pub(super) fn answer_with_gifts(campaign: &Campaign, downtime: &Downtime, gifts: &Gifts) -> String {
    let additions = &campaign.catalogue.additions;
    let mut said = Vec::from_iter(downtime.answer.clone().filter(|it| !it.is_empty()));
    if !gifts.items.is_empty() {
        let items = gifts
            .items
            .iter()
            .map(|(id, count)| additions.carried(id, *count));
        said.push(format!("You gain {}.", listed(items.collect(), "and")));
    }
    if let Some(status) = &gifts.status {
        said.push(format!("You are now {}.", additions.status_name(status)));
    }
    said.join(" ")
}

impl Gifts {
    pub fn add_one(&mut self, item: ItemId) {
        match self.items.iter_mut().find(|(id, _)| *id == item) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => self.items.push((item, 1)),
        }
    }
}
