//! One open journal, as screens see it. Every change goes through [`Store::change`], which has
//! written it by the time that anything is drawn.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use rules_core::aon::campaign::Campaign;
use rules_core::journal::{Book, EntryId, Game, JournalId};
use rules_core::time::{Span, Timestamp};
use yew::prelude::*;

use super::phone::Phone;
use super::remembered::Remembered;
use super::snapshot::Snapshot;
use super::toast::Toaster;
use crate::platform::{clock, storage};

/// Upkeep waits for a pause in the tapping.
const IDLE_MS: u32 = 2500;
/// A busy link may never pause.
const ARRIVALS_PUT_UPKEEP_OFF: Span = Span::minutes(1);

/// The open Aon campaign.
pub type Aon = Store<Campaign>;

/// The state as of one render, which it dereferences to, and the way to change it. Two are equal
/// if they differ only in the figures on their clocks.
#[derive(Clone)]
pub struct Store<G: Game> {
    open: Rc<OpenJournal<G>>,
    snapshot: Rc<Snapshot<G>>,
}

/// What lasts from one render to the next.
pub(super) struct OpenJournal<G: Game> {
    phone: Phone,
    book: RefCell<Book<G>>,
    newest: RefCell<Rc<Snapshot<G>>>,
    remembered: RefCell<Remembered>,
    revision: Cell<u32>,
    redraw: Callback<()>,
    upkeep: RefCell<Option<Timeout>>,
    upkeeps: Cell<u32>,
    /// When something first arrived since the last upkeep.
    first_arrival: Cell<Option<Timestamp>>,
}

impl<G: Game> Store<G> {
    pub fn phone(&self) -> &Phone {
        &self.open.phone
    }

    pub fn toaster(&self) -> &Toaster {
        self.phone().toaster()
    }

    /// Game time as of the last change or tick.
    pub fn now(&self) -> Timestamp {
        self.open.newest.borrow().now
    }

    /// The local date.
    pub fn today(&self) -> String {
        clock::iso_date(self.now())
    }

    /// Rises with every change to the entries in effect, but not as clocks run: a key for
    /// `use_memo`.
    pub fn revision(&self) -> u32 {
        self.snapshot.revision
    }

    /// How many pauses there have been in the tapping: a key for work that no tap or launch should
    /// wait for.
    pub fn pauses(&self) -> u32 {
        self.open.upkeeps.get()
    }

    /// With its clocks as of the last tick.
    pub(super) fn newest(&self) -> Self {
        Self {
            open: self.open.clone(),
            snapshot: self.open.newest.borrow().clone(),
        }
    }

    /// Runs the clocks on, and draws everything again if that changes more than their figures.
    pub(super) fn tick(&self) {
        let (book, last) = (self.open.ticked(), self.newest().snapshot);
        if last.is_outdated(&book) {
            self.open.redraw();
        } else {
            let next = Snapshot::of(&book, last.revision, last.number);
            self.open.newest.replace(next.into());
        }
    }

    pub fn id(&self) -> JournalId {
        self.book().id()
    }

    /// For reading. Let go of it before changing anything.
    pub fn book(&self) -> std::cell::Ref<'_, Book<G>> {
        self.open.book.borrow()
    }

    /// Reads the journal as of this instant.
    pub fn read<R>(&self, read: impl FnOnce(&Book<G>) -> R) -> R {
        read(&self.open.ticked())
    }

    /// A costly reading of the journal, kept from one screen to the next until the game changes.
    pub fn remembered<T: 'static>(&self, read: fn(&Book<G>) -> T) -> Rc<T> {
        (self.open.remembered.borrow_mut()).or_read(&self.book(), self.open.revision.get(), read)
    }

    /// The state at this instant, for a callback that outlives its render.
    pub fn latest(&self) -> G {
        self.open.ticked().state()
    }

    /// Reads the journal back to `since`, for a screen that lists entries and can undo them.
    pub fn reach_back_to(&self, since: Timestamp) {
        self.open.book.borrow_mut().reach_back_to(since);
    }

    pub fn change<R>(&self, change: impl FnOnce(&mut Book<G>) -> R) -> R {
        let result = change(&mut self.open.ticked());
        self.open.changed();
        result
    }

    /// Like [`Store::change`], but nothing is drawn again unless `change` tells that it made one.
    pub fn change_if(&self, change: impl FnOnce(&mut Book<G>) -> bool) {
        if change(&mut self.open.ticked()) {
            self.open.changed();
        }
    }

    /// Like [`Store::change`], for the live link. `take` tells whether anything changed.
    pub fn take_arrivals(&self, take: impl FnOnce(&mut Book<G>) -> bool) {
        if !take(&mut self.open.ticked()) {
            return;
        }
        let now = self.book().now();
        let first = self.open.first_arrival.get().unwrap_or(now);
        self.open.first_arrival.set(Some(first));
        match now - first < ARRIVALS_PUT_UPKEEP_OFF {
            true => self.open.changed(),
            false => self.open.revise(),
        }
    }

    /// For a change that is outside the journal.
    pub fn redraw(&self) {
        self.open.redraw();
    }

    pub fn offer_undo(&self, happened: String, ids: Vec<EntryId>) {
        let store = self.clone();
        self.toaster().offer(
            happened,
            "Undo",
            Callback::from(move |()| store.undo(ids.clone())),
        );
    }

    /// Strikes entries out, and offers to put them back.
    pub fn undo(&self, ids: Vec<EntryId>) {
        self.undo_saying(ids, "Undone.".into());
    }

    pub fn undo_saying(&self, ids: Vec<EntryId>, happened: String) {
        self.change(|book| book.strike(ids.clone()));
        self.offer_put_back(happened, ids);
    }

    pub fn offer_put_back(&self, happened: String, ids: Vec<EntryId>) {
        let store = self.clone();
        let put_back = move |()| store.change(|book| book.put_back(ids.clone()));
        self.toaster().offer(happened, "Put back", put_back.into());
    }

    /// A tap that does something with the store.
    pub fn on(&self, tapped: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        self.callback(move |store, _| tapped(store))
    }

    /// Like [`Store::on`], for a control that reports a value.
    pub fn callback<V>(&self, chosen: impl Fn(&Self, V) + 'static) -> Callback<V> {
        let store = self.clone();
        Callback::from(move |value| chosen(&store, value))
    }
}

impl<G: Game> OpenJournal<G> {
    pub fn new(phone: Phone, book: Book<G>, redraw: Callback<()>) -> Rc<Self> {
        let open = Rc::new(Self {
            phone,
            book: RefCell::new(book),
            newest: RefCell::default(),
            remembered: RefCell::default(),
            revision: Cell::new(0),
            redraw,
            upkeep: RefCell::default(),
            upkeeps: Cell::new(0),
            first_arrival: Cell::new(None),
        });
        open.plan_upkeep();
        open
    }

    /// The journal as it stands at this instant, unequal to any store before it.
    pub fn store(self: &Rc<Self>) -> Store<G> {
        let (book, last) = (self.ticked(), self.newest.borrow().clone());
        if last.lacks_an_entry(&book) {
            self.revision.set(self.revision.get().wrapping_add(1));
        }
        let number = last.number.wrapping_add(1);
        let snapshot = Rc::new(Snapshot::of(&book, self.revision.get(), number));
        self.newest.replace(snapshot.clone());
        Store {
            open: self.clone(),
            snapshot,
        }
    }

    pub fn redraw(&self) {
        self.redraw.emit(());
    }

    pub fn ticked(&self) -> std::cell::RefMut<'_, Book<G>> {
        let mut book = self.book.borrow_mut();
        book.tick(clock::now());
        book
    }

    pub fn changed(self: &Rc<Self>) {
        self.plan_upkeep();
        self.revise();
    }

    fn revise(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
        self.phone.check_storage();
        self.redraw();
    }

    fn plan_upkeep(self: &Rc<Self>) {
        let open = Rc::downgrade(self);
        let upkeep = move || {
            if let Some(open) = open.upgrade() {
                open.first_arrival.set(None);
                open.ticked().upkeep();
                open.upkeeps.set(open.upkeeps.get().wrapping_add(1));
                open.phone.check_storage();
                open.redraw();
            }
        };
        let timer = Timeout::new(IDLE_MS, move || storage::one_tab_at_a_time(upkeep));
        self.upkeep.replace(Some(timer));
    }
}

impl<G: Game> Deref for Store<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.snapshot.state
    }
}

impl<G: Game> PartialEq for Store<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.open, &other.open) && self.snapshot.number == other.snapshot.number
    }
}

impl<G: Game + Clone> yew::html::ImplicitClone for Store<G> {}
