//! One system's table, and the way to send it a tap: checked by the rules, given its dice,
//! recorded, and then told.

use std::ops::Deref;

use rules_core::tabletop::control::Tap;
use rules_core::tabletop::dice::fair_face;
use rules_core::tabletop::{System, Tabletop};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::{random, storage};
use crate::routes::{self, TabletopRoute};
use crate::store::Store;

const REAL_DICE: &str = "real-dice";

#[derive(Clone, PartialEq)]
pub struct Sitting {
    pub store: Store<Tabletop>,
    pub system: System,
    pub(super) overlay: UseStateHandle<Overlay>,
}

/// The drawer over a screen.
#[derive(Clone, PartialEq)]
pub(super) enum Overlay {
    None,
    /// Real dice are being typed in.
    Dice(Box<Sending>),
    /// The latest result, with why a follow-up was refused, if one was.
    Result(Option<String>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Sending {
    pub tap: Tap,
    /// The screen that follows, if not this one.
    pub next: Option<TabletopRoute>,
    pub onsent: Callback<()>,
}

#[hook]
pub fn use_sitting() -> Sitting {
    use_context().expect("`TabletopScreen` provides the sitting")
}

impl Sitting {
    pub fn home(&self) -> TabletopRoute {
        TabletopRoute::Table {
            system: self.system,
        }
    }

    pub(super) fn uses_real_dice(&self) -> bool {
        self.store.phone().setting(REAL_DICE).as_deref() == Some("yes")
    }

    pub(super) fn set_real_dice(&self, real: bool) {
        self.store
            .phone()
            .set(REAL_DICE, if real { "yes" } else { "no" });
    }

    pub(super) fn send(&self, mut sending: Sending) {
        let (store, game) = (&self.store, self.store.latest());
        if !self.uses_real_dice() {
            sending.tap = game.with_dice(sending.tap, &mut roll_fair_die);
        }
        let deed = match game.deed(&sending.tap) {
            Ok(deed) => deed,
            Err(refusal) if refusal.wants_dice() => {
                return self.overlay.set(Overlay::Dice(sending.into()));
            }
            Err(refusal) => return self.refuse(refusal.to_string()),
        };
        if store.book().held().is_empty() {
            spawn_local(async { _ = storage::ask_to_persist().await });
        }
        if deed.is_shown() {
            store.toaster().dismiss();
        }
        let said = store.change(|book| book.perform(deed));
        match said.words {
            Some(words) => {
                store.offer_undo(words, said.entries);
                self.overlay.set(Overlay::None);
            }
            None => self.overlay.set(Overlay::Result(None)),
        }
        sending.onsent.emit(());
        if let Some(route) = sending.next {
            routes::replace(route);
        }
    }

    /// A drawer covers toasts, so a refusal made under the result is shown inside it.
    pub(super) fn refuse(&self, words: String) {
        if let Overlay::Result(_) = *self.overlay {
            self.overlay.set(Overlay::Result(Some(words)));
        } else {
            self.overlay.set(Overlay::None);
            self.store.toaster().say(words);
        }
    }
}

impl Deref for Sitting {
    type Target = Tabletop;

    fn deref(&self) -> &Tabletop {
        &self.store
    }
}

fn roll_fair_die(sides: u8) -> u8 {
    loop {
        if let Some(face) = fair_face(random::number() as u32, sides) {
            return face;
        }
    }
}
