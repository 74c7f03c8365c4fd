//! Buttons that send an event: checked by the rules, given its dice, recorded, then told.

use std::rc::Rc;

use rules_core::tabletop::dice::fair_face;
use rules_core::tabletop::input::BadInput;
use rules_core::tabletop::{Event, Fact, Refusal, Tabletop};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::overlay::Overlay;
use super::{Draft, Page};
use crate::platform::page::focus_soon;
use crate::platform::{random, storage};
use crate::route::Route;
use crate::store::{Store, phone, toast};
use crate::widgets::{button, row_button, row_words, tag, toggle};

const REAL_DICE: &str = "real-dice";

/// What follows once an event is recorded.
#[derive(Clone)]
pub enum Then {
    /// A toast, with Undo.
    Tell,
    /// The result sheet, with its sums.
    Show,
    /// A toast, on another screen.
    Go(Route),
}

fn uses_real_dice() -> bool {
    phone::setting(REAL_DICE).is_some_and(|setting| setting == "yes")
}

fn roll_fair_die(sides: u8) -> u8 {
    loop {
        if let Some(face) = fair_face(random::number() as u32, sides) {
            return face;
        }
    }
}

fn wants_dice(refusal: &Refusal) -> bool {
    matches!(refusal.input(), Some(BadInput::DiceWanted { .. }))
}

impl Draft {
    fn send(&self, store: &Store<Tabletop>, mut fact: Fact, then: Then) {
        let game = store.latest();
        if !uses_real_dice() {
            fact = game.with_dice(fact, &mut roll_fair_die);
        }
        let report = match game.preview(&fact) {
            Ok(report) => report,
            Err(refusal) if wants_dice(&refusal) => {
                self.forget_dice();
                return self.show(Overlay::Dice(fact, then));
            }
            Err(refusal) => return self.refuse(refusal.to_string()),
        };
        if store.book().held().is_empty() {
            spawn_local(async { _ = storage::ask_to_persist().await });
        }
        self.forget_dice();
        if let Then::Show = then {
            toast::dismiss();
            store.record(vec![fact]);
            return self.show(Overlay::Result(None));
        }
        self.show(Overlay::None);
        store.tell(
            vec![fact],
            format!("{}: {}.", report.subject, report.verdict),
        );
        if let Then::Go(route) = then {
            route.replace();
        }
    }

    /// A sheet covers toasts, so a refusal made under one is shown inside it.
    fn refuse(&self, words: String) {
        self.tried.set(true);
        match &mut *self.overlay.borrow_mut() {
            Overlay::Result(refusal) => *refusal = Some(words),
            Overlay::Dice(..) => {}
            Overlay::None => toast::say(words),
        }
        self.redraw.force_update();
    }
}

impl Page {
    pub(super) fn on_send(&self, fact: Fact, then: Then) -> Callback<()> {
        let (store, draft, fault) = (
            self.store.clone(),
            Rc::clone(&self.draft),
            self.fault.clone(),
        );
        Callback::from(move |()| match &fault {
            Some(fault) => {
                focus_soon("dialog [aria-invalid], main:not(:has(dialog)) [aria-invalid]");
                draft.refuse(fault.clone());
            }
            None => draft.send(&store, fact.clone(), then.clone()),
        })
    }

    #[inline(never)]
    pub fn button(&mut self, label: &str, class: &'static str, event: Event, then: Then) {
        let send = self.on_send(Fact::of(event), then);
        self.push(button(label, class, send.reform(|_| ())));
    }

    /// A small change, told in a toast.
    pub fn act(&mut self, label: &str, event: Event) {
        self.button(label, "", event, Then::Tell);
    }

    /// A follow-up to the latest result, drawn only if the rules would take it.
    pub fn offer(&mut self, label: &str, event: Event) {
        if self.allows(&event) {
            self.button(label, "", event, Then::Show);
        }
    }

    fn refusal_of(&self, event: &Event) -> Option<Refusal> {
        let refusal = self.store.preview(&Fact::of(event.clone())).err();
        refusal.filter(|refusal| !wants_dice(refusal))
    }

    pub fn allows(&self, event: &Event) -> bool {
        self.refusal_of(event).is_none()
    }

    /// Says why the rules would refuse it, once no field is at fault.
    pub fn foresee(&mut self, event: &Event) {
        if let (None, Some(refusal)) = (&self.fault, self.refusal_of(event)) {
            self.warn(&refusal);
        }
    }

    /// A row of a list, with whatever buttons `draw` adds at its right.
    pub fn row_with(&mut self, title: &str, detail: &str, draw: impl FnOnce(&mut Self)) {
        self.within("li", "row", |page| {
            page.push(row_words(title, detail));
            draw(page);
        });
    }

    /// The screen's main roll, beside the choice between the app's dice and real ones.
    pub fn roll(&mut self, label: &str, event: Event) {
        let (real, draft) = (uses_real_dice(), self.draft.clone());
        let switch = move |real| {
            phone::set(REAL_DICE, if real { "yes" } else { "no" });
            draft.redraw.force_update();
        };
        self.push(toggle("Real dice", real, switch.into()));
        self.button(label, "primary", event, Then::Show);
    }

    /// The end of an editor: why the rules would refuse it, if they would, and Save.
    pub fn save(&mut self, tally: &str, event: Event, then_to: &str) {
        self.foresee(&event);
        self.save_dock(tally, event, then_to);
    }

    pub fn save_dock(&mut self, tally: &str, event: Event, then_to: &str) {
        self.dock(|page| {
            if !tally.is_empty() {
                page.tally(tally);
            }
            page.button("Save", "primary", event, Then::Go(page.route(then_to)));
        });
    }

    /// Removes what an editor holds, if it was ever saved. Faults in the editor do not matter.
    pub fn remove(&mut self, event: Event) {
        if self.allows(&event) {
            self.apart(|page| page.button("Remove", "danger", event, Then::Go(page.route(""))));
        }
    }

    /// Opens the latest result again, which is how it is found after a reload.
    pub fn latest(&mut self) {
        let Some((_, report)) = self.store.latest_of(self.system) else {
            return;
        };
        let title = format!("Latest: {}", report.verdict);
        let open = self.on_show(Overlay::Result(None)).reform(|_| ());
        let row = row_button(&title, &report.subject, open);
        self.push(tag("ul", "rows", vec![row]));
    }
}
