//! What has been tapped on the pad so far, and the entries that taps make.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Event, FieldEvent, FieldFact};
use rules_core::aon::combat::{Call, Flavour, Location, Reply, Triage};
use rules_core::journal::EntryId;
use rules_core::time::{Span, Timestamp};

use crate::platform::page;
use crate::store::Aon;

#[derive(Clone)]
pub struct Pad {
    pub who: CharacterId,
    pub chosen: Chosen,
    pub details: Details,
    pub extra: Option<Extra>,
    pub last: Option<Rc<Entered>>,
    pub undone: bool,
    pub shows_why: bool,
    /// The details were last used for the chosen call, so they do not pass to another.
    details_are_spent: bool,
}

/// What a tap on the body will enter.
#[derive(Clone, Copy, PartialEq)]
pub enum Chosen {
    Nothing,
    Call(Call),
    /// It has been entered already, and a location would replace that entry.
    State(Triage),
}

/// The optional parts of the next entry.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Details {
    pub by: Option<CharacterId>,
    pub reply: Option<Reply>,
    pub flavour: Option<Flavour>,
    pub ago: Span,
}

/// A second sheet, over the pad.
#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    Mass,
    More,
}

pub struct Entered {
    pub fact: FieldFact,
    pub events: Vec<FieldEvent>,
    pub ids: Vec<EntryId>,
    at: Timestamp,
}

#[derive(Clone)]
pub enum Tap {
    State(Triage),
    Call(Call),
    CallOn(Call, Vec<CharacterId>),
    Location(Location),
    Enter(FieldFact),
    Details(Details),
    Show(Option<Extra>),
    Why,
    /// Undoes the last entry, or puts it back.
    Undo,
}

impl Pad {
    pub fn new(who: CharacterId) -> Self {
        Self {
            who,
            chosen: Chosen::Nothing,
            details: Details::default(),
            extra: None,
            last: None,
            undone: false,
            shows_why: false,
            details_are_spent: false,
        }
    }

    /// The blow that a tap there would enter, if it can be foreseen from the present state.
    pub fn blow_at(&self, at: Location) -> Option<FieldFact> {
        match self.chosen {
            Chosen::Call(call) if self.details.ago.is_zero() => {
                Some(self.call(call, vec![self.who], Some(at)))
            }
            _ => None,
        }
    }

    pub fn after(mut self, tap: Tap, store: &Aon) -> Self {
        match tap {
            Tap::State(triage) => {
                self.enter(store, FieldFact::set(self.who, triage, None));
                if triage.is_injured() {
                    self.chosen = Chosen::State(triage);
                }
            }
            Tap::Call(call) => self.choose(call, store),
            Tap::CallOn(call, on) => self.enter(store, self.call(call, on, None)),
            Tap::Location(at) => self.locate(at, store),
            Tap::Enter(fact) => self.enter(store, fact),
            Tap::Details(details) => (self.details, self.details_are_spent) = (details, false),
            Tap::Show(extra) => {
                self.drop_spent_details();
                self.extra = extra;
            }
            Tap::Why => {
                self.shows_why = !self.shows_why;
                page::focus_soon(".why");
            }
            Tap::Undo => self.undo(store),
        }
        self
    }

    fn choose(&mut self, call: Call, store: &Aon) {
        if self.chosen != Chosen::Call(call) {
            self.drop_spent_details();
        }
        if call.is_mass() {
            (self.details.flavour, self.extra) =
                (call.flavour.or(self.details.flavour), Some(Extra::Mass));
        } else if call.is_aimed() {
            (self.chosen, self.extra) = (Chosen::Call(call), None);
        } else {
            self.enter(store, self.call(call, vec![self.who], None));
        }
    }

    fn locate(&mut self, at: Location, store: &Aon) {
        match (self.chosen, self.last.clone()) {
            (Chosen::Call(call), _) => {
                let Details { by, flavour, .. } = self.details;
                self.enter(store, self.call(call, vec![self.who], Some(at)));
                self.details = Details {
                    by,
                    flavour,
                    ..Details::default()
                };
                (self.chosen, self.details_are_spent) = (Chosen::Call(call), true);
            }
            (Chosen::State(triage), Some(last)) => {
                store.change(|book| book.strike(last.ids.clone()));
                self.details.ago = store.book().now() - last.at;
                self.enter(store, FieldFact::set(self.who, triage, Some(at)));
            }
            _ => {}
        }
    }

    fn call(&self, mut call: Call, on: Vec<CharacterId>, at: Option<Location>) -> FieldFact {
        let Details {
            by, reply, flavour, ..
        } = self.details;
        call.flavour = call.flavour.or(flavour);
        FieldFact::Call {
            call,
            on,
            at,
            by,
            reply,
        }
    }

    fn enter(&mut self, store: &Aon, fact: FieldFact) {
        let ago = self.details.ago;
        let recorded = store.record_ago(vec![fact.clone().into()], ago);
        let events = recorded.events.into_iter().filter_map(|event| match event {
            Event::Field(event) => Some(event),
            _ => None,
        });
        let at = store.book().now() - ago;
        let entered = Entered {
            fact,
            events: events.collect(),
            ids: recorded.ids,
            at,
        };
        *self = Self {
            last: Some(Rc::new(entered)),
            ..Self::new(self.who)
        };
    }

    fn undo(&mut self, store: &Aon) {
        let Some(last) = &self.last else { return };
        let (ids, undone) = (last.ids.clone(), self.undone);
        store.change(|book| {
            if undone {
                book.put_back(ids)
            } else {
                book.strike(ids)
            }
        });
        (self.undone, self.shows_why) = (!undone, false);
        if matches!(self.chosen, Chosen::State(_)) {
            self.chosen = Chosen::Nothing;
        }
    }

    fn drop_spent_details(&mut self) {
        if std::mem::take(&mut self.details_are_spent) {
            self.details = Details::default();
        }
    }
}
