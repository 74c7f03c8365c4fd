//! Working on a campaign whether it is the open one, another on this phone, or new here.

use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::exchange::Device;
use rules_core::journal::{Book, Game, JournalId, PhoneStorage};
use yew::prelude::*;

use super::hook::use_campaign_if_any;
use super::journal::Aon;
use super::phone::{Phone, use_phone};
use crate::platform::{clock, random};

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
    fn if_open(&self, id: JournalId) -> Option<&Aon> {
        self.open.as_ref().filter(|store| store.id() == id)
    }
}

impl Device for Campaigns {
    fn storage(&self) -> &Rc<PhoneStorage> {
        self.phone.storage()
    }

    fn book<G: Game>(&self, storage: &Rc<PhoneStorage>, id: JournalId) -> Book<G> {
        Book::open(storage, id, self.phone.new_writer(), clock::now())
    }

    fn random_id(&self) -> u64 {
        random::id()
    }

    fn campaigns(&self) -> Vec<(JournalId, String)> {
        self.phone.journals::<Campaign>()
    }

    fn open_campaign(&self) -> Option<JournalId> {
        self.open.as_ref().map(Aon::id)
    }

    /// Draws nothing again, so a view may call it.
    fn read<R>(&self, id: JournalId, read: impl FnOnce(&Book<Campaign>) -> R) -> R {
        match self.if_open(id) {
            Some(store) => store.read(read),
            None => read(&self.phone.book(id)),
        }
    }

    fn change<R>(&mut self, id: JournalId, change: impl FnOnce(&mut Book<Campaign>) -> R) -> R {
        match self.if_open(id) {
            Some(store) => store.change(change),
            None => change(&mut self.phone.book(id)),
        }
    }

    fn switch_to(&mut self, id: JournalId) {
        self.phone.switch_to(id);
    }

    fn delete(&mut self, id: JournalId) {
        self.phone.delete_campaign(id);
    }
}
