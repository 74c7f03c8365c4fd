//! Working on a campaign whether it is the open one, another on this phone, or new here.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::membership::Games;
use rules_core::journal::{Book, JournalId};
use yew::prelude::*;

use super::hook::use_campaign_if_any;
use super::journal::Aon;
use super::phone::{Phone, use_phone};

#[derive(Clone)]
pub struct Campaigns {
    pub phone: Phone,
    pub open: Option<Aon>,
}

#[hook]
pub fn use_campaigns() -> Campaigns {
    Campaigns {
        phone: use_phone(),
        open: use_campaign_if_any(),
    }
}

impl Campaigns {
    pub fn games(&self) -> Games {
        let mut ids: Vec<_> = (self.phone.journals::<Campaign>().iter().map(|it| it.0)).collect();
        ids.sort_by_cached_key(|&id| self.if_open(id).is_none());
        Games(
            ids.into_iter()
                .map(|id| (id, self.read(id, Book::state)))
                .collect(),
        )
    }

    pub fn if_open(&self, id: JournalId) -> Option<&Aon> {
        self.open.as_ref().filter(|store| store.id() == id)
    }

    pub fn change<R>(&self, id: JournalId, change: impl FnOnce(&mut Book<Campaign>) -> R) -> R {
        match self.if_open(id) {
            Some(store) => store.change(change),
            None => change(&mut self.phone.book(id)),
        }
    }

    /// Draws nothing again, so a view may call it.
    pub fn read<R>(&self, id: JournalId, read: impl FnOnce(&Book<Campaign>) -> R) -> R {
        match self.if_open(id) {
            Some(store) => store.read(read),
            None => read(&self.phone.book(id)),
        }
    }
}
