//! One system's table, and the way to send it an event: checked by the rules, given its dice,
//! recorded, and then told.

use std::ops::Deref;

use rules_core::tabletop::dice::fair_face;
use rules_core::tabletop::{Fact, System, Tabletop};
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
    /// With its dice so far.
    pub fact: Fact,
    pub then: Then,
    pub onsent: Callback<()>,
}

/// What follows once an event is recorded.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Then {
    /// A toast, with Undo.
    #[default]
    Tell,
    /// The result, with its sums.
    Show,
    /// A toast, on another screen.
    Go(TabletopRoute),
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
            sending.fact = game.with_dice(sending.fact, &mut roll_fair_die);
        }
        let report = match game.preview(&sending.fact) {
            Ok(report) => report,
            Err(refusal) if refusal.wants_dice() => {
                return self.overlay.set(Overlay::Dice(sending.into()));
            }
            Err(refusal) => return self.refuse(refusal.to_string()),
        };
        if store.book().held().is_empty() {
            spawn_local(async { _ = storage::ask_to_persist().await });
        }
        if sending.then == Then::Show {
            store.toaster().dismiss();
            store.record(vec![sending.fact]);
            self.overlay.set(Overlay::Result(None));
        } else {
            store.tell(
                vec![sending.fact],
                format!("{}: {}.", report.subject, report.verdict),
            );
            self.overlay.set(Overlay::None);
        }
        sending.onsent.emit(());
        if let Then::Go(route) = sending.then {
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
