//! The open campaign's live link, if this phone has it on.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::keys::{Tie, forget_relay, relays_left};
use rules_core::exchange::link::{Connection, Letter, Trouble};
use rules_core::journal::Book;
use rules_core::time::Span;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::journal::Aon;
use crate::platform::random;
use crate::platform::relay::{self, Socket};

/// It changes with the store, which is drawn again whenever the connection has something new to show.
#[derive(Clone)]
pub struct LiveLink {
    pub tie: Rc<Tie>,
    pub connection: Option<Rc<RefCell<Connection>>>,
}

impl LiveLink {
    /// Whether it is on here, or was until it moved.
    pub fn is_in_use(&self) -> bool {
        self.connection.is_some() || matches!(*self.tie, Tie::Moved(_))
    }
}

impl PartialEq for LiveLink {
    fn eq(&self, other: &Self) -> bool {
        self.tie == other.tie && self.connection.is_some() == other.connection.is_some()
    }
}

#[hook]
pub fn use_link() -> LiveLink {
    use_context().expect("`OpenCampaign` provides the link")
}

/// Keeps the link going for as long as the component lasts.
#[hook]
pub fn use_link_of(store: &Aon) -> LiveLink {
    let tie = use_memo((store.revision(), store.book().held().is_empty()), |_| {
        Tie::of(&store.book(), store)
    });
    let is_unread = store.book().progress().is_some() && store.book().held().is_empty();
    let login = match &*tie {
        Tie::On(login) | Tie::Ended(login) if !is_unread => Some(login.clone()),
        _ => None,
    };
    let running = use_memo(login, |login| {
        let connection = Rc::new(RefCell::new(Connection::new(&store.book(), login.clone()?)));
        let end = LinkEnd {
            store: store.clone(),
            connection: connection.clone(),
            heard: Vec::new(),
        };
        Some((connection, Socket::open(end.into())))
    });
    let nudged = running.clone();
    use_effect_with(store.revision(), move |_| {
        nudged.iter().for_each(|it| it.1.nudge())
    });
    LiveLink {
        tie,
        connection: (*running).as_ref().map(|it| it.0.clone()),
    }
}

/// A [`Session`] with its journal, for `www/link/`. `www/globals.d.ts` has its types.
#[wasm_bindgen]
pub struct LinkEnd {
    store: Aon,
    connection: Rc<RefCell<Connection>>,
    heard: Vec<Letter>,
}

#[wasm_bindgen]
impl LinkEnd {
    pub fn address(&self) -> String {
        self.connection.borrow().login().address.clone()
    }

    pub fn password(&self) -> String {
        self.connection.borrow().login().password.clone()
    }

    #[wasm_bindgen(js_name = isPlayer)]
    pub fn is_player(&self) -> bool {
        self.connection.borrow().is_a_players()
    }

    pub fn subjects(&self) -> String {
        self.connection
            .borrow()
            .subjects(&self.store.book())
            .join(" ")
    }

    #[wasm_bindgen(js_name = requestSubjects)]
    pub fn request_subjects(&self) -> String {
        let connection = self.connection.borrow();
        connection.request_subjects(&self.store.book()).join(" ")
    }

    #[wasm_bindgen(js_name = hasRead)]
    pub fn has_read(&self, subject: &str, number: u32) -> bool {
        self.connection.borrow().has_read(subject, number)
    }

    #[wasm_bindgen(js_name = relaysLeft)]
    pub fn relays_left(&self) -> String {
        let left = relays_left(&self.store.book()).into_iter();
        (left.map(|it| format!("{} {}\n", it.address, it.password))).collect()
    }

    pub fn farewell(&self, stored: &[u8]) -> Option<Vec<u8>> {
        Some(self.connection.borrow().farewell(stored)?.bytes)
    }

    #[wasm_bindgen(js_name = forgetRelay)]
    pub fn forget_relay(&self, address: &str) {
        forget_relay(&self.store.book(), address);
    }

    #[wasm_bindgen(js_name = lastRead)]
    pub fn last_read(&self) -> u32 {
        self.connection.borrow().last_read()
    }

    #[wasm_bindgen(js_name = mustReadAgain)]
    pub fn must_read_again(&self, is_overdue: bool) -> bool {
        let connection = self.connection.borrow();
        connection.must_read_again(&self.store.book()) || is_overdue && connection.is_stuck()
    }

    pub fn connect(&mut self, last: &[u8], phone_ahead_ms: f64) {
        self.heard.clear();
        self.act(&mut |connection, book| {
            connection.connect(book, last, Span(phone_ahead_ms as i64));
            false
        });
    }

    pub fn delivered(&self) {
        if self.connection.borrow_mut().delivered() {
            self.store.redraw();
        }
    }

    #[wasm_bindgen(js_name = cardsAreInStep)]
    pub fn cards_are_in_step(&self) {
        self.connection.borrow_mut().cards_are_in_step();
    }

    pub fn disconnect(&self, cause: &str, only_cards: bool) {
        let trouble = match cause {
            "no-signal" => Trouble::NoSignal,
            "certificate" => Trouble::Certificate,
            "password" => Trouble::Password,
            "full" => Trouble::RelayFull,
            "refused" => Trouble::Refused,
            "slow" => Trouble::SlowLogin,
            "no-client" => Trouble::NoClient,
            _ => Trouble::NoAnswer,
        };
        self.act(&mut |connection, book| {
            match only_cards {
                true => connection.disconnect_cards(trouble),
                false => connection.disconnect(book, trouble),
            }
            false
        });
    }

    /// Keeps it for [`Self::take_in`].
    pub fn hear(&mut self, subject: String, bytes: Vec<u8>, number: u32) {
        self.heard.push(Letter {
            subject,
            bytes,
            number,
        });
    }

    #[wasm_bindgen(js_name = takeIn)]
    pub fn take_in(&mut self, is_caught_up: bool) {
        let mut heard = std::mem::take(&mut self.heard);
        self.act(&mut |connection, book| {
            let has_changed = connection.hear(book, std::mem::take(&mut heard));
            if is_caught_up {
                connection.catch_up(book);
            }
            has_changed
        });
    }

    /// Calls `send` with each subject and its bytes. Tells whether to ask again, after a replay.
    pub fn post(&self, is_pause: bool, send: &Function) -> bool {
        self.act(&mut |connection, book| {
            let letters = match is_pause {
                true => connection.tidy(book, &random::bytes),
                false => connection.letters(book, &random::bytes),
            };
            letters.iter().for_each(|letter| relay::post(letter, send));
            false
        });
        self.store.book().progress().is_some()
    }
}

impl LinkEnd {
    /// `act` tells whether it changed the journal or the inbox.
    fn act(&self, act: &mut dyn FnMut(&mut Connection, &mut Book<Campaign>) -> bool) {
        let connection = &mut self.connection.borrow_mut();
        let shown = |it: &Connection| {
            (
                it.status(&self.store.book()),
                it.dropped,
                it.news.len() + it.findings.len(),
            )
        };
        let before = shown(connection);
        self.store.take_arrivals(|book| act(connection, book));
        if let Some(season) = connection.gone_on_to() {
            self.store.phone().go_on_to(season);
        } else if shown(connection) != before {
            self.store.redraw();
        }
    }
}
