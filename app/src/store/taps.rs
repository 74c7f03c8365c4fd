//! Passing a tap to its control, and showing what that says.

use rules_core::aon::control::{Said, Tap};
use yew::prelude::*;

use super::journal::Aon;

impl Aon {
    /// A toast says what happened and offers Undo, or says why nothing did.
    pub fn tap(&self, tap: &impl Tap) {
        if let Err(refusal) = self.try_tap(tap) {
            self.toaster().say(refusal.to_string());
        }
    }

    /// Like [`Aon::tap`], for a form that shows a refusal itself.
    pub fn try_tap<T: Tap>(&self, tap: &T) -> Result<(), T::Refusal> {
        self.change(|book| book.tap(tap)).map(|said| self.say(said))
    }

    pub fn on_tap(&self, tap: impl Tap + 'static) -> Callback<MouseEvent> {
        self.on(move |store| store.tap(&tap))
    }

    pub fn say(&self, Said { words, entries }: Said) {
        match (words.is_empty(), entries.is_empty()) {
            (true, _) => {}
            (false, true) => self.toaster().say(words),
            (false, false) => self.offer_undo(words, entries),
        }
    }
}
