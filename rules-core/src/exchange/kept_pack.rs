//! The crew pack that a phone last opened. It belongs to no game.

use std::rc::Rc;

use super::{Message, read_text};
use crate::aon::adventures::CrewPack;
use crate::journal::{NoRoom, PhoneStorage};

/// It is kept as the code that brought it, which every later release can read.
const NOTE: &str = "crew-pack";

impl CrewPack {
    pub fn is_kept_in(storage: &Rc<PhoneStorage>) -> bool {
        storage.phone().note::<String>(NOTE).is_some()
    }

    pub fn kept_in(storage: &Rc<PhoneStorage>) -> Option<Self> {
        match read_text(&storage.phone().note::<String>(NOTE)?)
            .ok()?
            .messages
            .pop()?
        {
            Message::CrewPack(pack) => Some(*pack),
            _ => None,
        }
    }

    pub fn put_away(storage: &Rc<PhoneStorage>) {
        storage.phone().remove_note(NOTE);
    }

    pub(super) fn keep_in(&self, storage: &Rc<PhoneStorage>) -> Result<(), NoRoom> {
        let code = Message::CrewPack(self.clone().into()).pack().to_text();
        storage.all_or_nothing(|| {
            storage.phone().keep_note(NOTE, &code);
            Ok(())
        })
    }
}
