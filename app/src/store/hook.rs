//! Keeps a store in step with the clock and with other tabs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use rules_core::journal::{Book, Game, JournalId};
use yew::prelude::*;

use super::{Open, Store, phone};
use crate::platform::{clock, page};

/// About 3,000 entries: a rebuild any longer gives the page turns to show its progress.
const SLICES_A_TURN: usize = 8;
/// Another tab's upkeep raises an event for each key; they are taken together.
const OTHER_TAB_MS: u32 = 30;
const LONGEST_WAIT_MS: i64 = 3_600_000;

/// Opens a journal, which is empty if there is none, for as long as the component lasts.
#[hook]
pub fn use_store<G>(id: JournalId) -> Store<G>
where
    G: Game,
{
    let redraw = use_force_update();
    let held = use_memo(id, |&id| {
        let (storage, writer) = (phone::storage(), phone::new_writer());
        let book = Book::open_in_slices(&storage, id, writer, clock::now(), SLICES_A_TURN);
        let open = Rc::new(Open::<G> {
            book: RefCell::new(book),
            revision: Cell::new(0),
            redraw: Callback::from(move |()| redraw.force_update()),
            upkeep: RefCell::default(),
        });
        open.plan_upkeep();
        let listeners = ["storage", "visibilitychange"].map(|event| {
            let (open, timer) = (open.clone(), RefCell::new(None));
            let heard = move || {
                let open = open.clone();
                open.redraw.emit(());
                timer.replace(Some(Timeout::new(OTHER_TAB_MS, move || refresh(&open))));
            };
            page::listen(event, Box::new(heard))
        });
        (open, listeners, RefCell::new(None))
    });
    let (open, _, next_draw) = &*held;
    let book = open.ticked();
    let state = Rc::new(book.state());
    next_draw.replace(wait_ms(&book, &state).map(|wait| {
        let open = open.clone();
        Timeout::new(wait, move || redraw_after_wait(&open))
    }));
    Store {
        open: open.clone(),
        state,
        now: book.now(),
        revision: open.revision.get(),
        draws_late: false,
    }
}

fn refresh<G: Game>(open: &Rc<Open<G>>) {
    open.ticked().refresh();
    open.changed();
}

/// How long until the screen is out of date; none when nothing is going on.
fn wait_ms<G: Game>(book: &Book<G>, state: &G) -> Option<u32> {
    if book.progress().is_some() {
        Some(0)
    } else if state.clock_is_running() {
        Some(1000 - book.now().0.rem_euclid(1000) as u32)
    } else {
        let (due, _) = book.replay().waiting().next()?;
        Some((due - book.now()).0.clamp(0, LONGEST_WAIT_MS) as u32)
    }
}

fn redraw_after_wait<G: Game>(open: &Rc<Open<G>>) {
    let rebuilding = open.book.borrow().progress().is_some();
    if rebuilding {
        open.ticked().work();
        open.changed();
    } else {
        open.redraw.emit(());
    }
}
