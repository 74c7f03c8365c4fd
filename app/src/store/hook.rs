//! Keeps a store in step with its journal and with other tabs.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use rules_core::journal::{Book, Game, JournalId};
use yew::prelude::*;

use super::journal::{Aon, OpenJournal, Store};
use super::phone::use_phone;
use crate::platform::{clock, page};

/// About 3,000 entries: a rebuild any longer gives the page turns to show its progress.
const SLICES_A_TURN: usize = 8;
/// Another tab's upkeep raises an event for each key; they are taken together.
const OTHER_TAB_MS: u32 = 30;
const LONGEST_WAIT_MS: i64 = 3_600_000;

/// The open campaign, for a screen that is only shown when there is one. The component is drawn
/// again at every change, but not as a clock ticks: see [`super::use_ticking_campaign`].
#[hook]
pub fn use_campaign() -> Aon {
    use_campaign_if_any().expect("`Screen` shows this only in a campaign")
}

#[hook]
pub fn use_campaign_if_any() -> Option<Aon> {
    use_context::<Aon>().map(|store| store.newest())
}

/// Opens a journal, which is empty if there is none, for as long as the component lasts.
#[hook]
pub fn use_store<G>(id: JournalId) -> Store<G>
where
    G: Game,
{
    let (phone, redraw) = (use_phone(), use_force_update());
    let held = use_memo(id, |&id| {
        let (storage, writer) = (phone.storage(), phone.new_writer());
        let book = Book::<G>::open_in_slices(storage, id, writer, clock::now(), SLICES_A_TURN);
        let open = OpenJournal::new(phone, book, (move |()| redraw.force_update()).into());
        let listeners = ["storage", "visibilitychange"].map(|event| {
            let (open, timer) = (open.clone(), RefCell::new(None));
            let heard = move || {
                let open = open.clone();
                open.redraw();
                timer.replace(Some(Timeout::new(OTHER_TAB_MS, move || refresh(&open))));
            };
            page::listen(event, heard)
        });
        (open, listeners, RefCell::new(None))
    });
    let (open, _, next_draw) = &*held;
    let store = open.store();
    next_draw.replace(wait_ms(&store.book()).map(|wait| {
        let open = open.clone();
        Timeout::new(wait, move || redraw_after_wait(&open))
    }));
    store
}

fn refresh<G: Game>(open: &Rc<OpenJournal<G>>) {
    open.ticked().refresh();
    open.changed();
}

/// How long until more of the journal can be applied; none if all of it has been.
fn wait_ms<G: Game>(book: &Book<G>) -> Option<u32> {
    if book.progress().is_some() {
        Some(0)
    } else {
        let (due, _) = book.replay().waiting().next()?;
        Some((due - book.now()).0.clamp(0, LONGEST_WAIT_MS) as u32)
    }
}

fn redraw_after_wait<G: Game>(open: &Rc<OpenJournal<G>>) {
    let rebuilding = open.ticked().progress().is_some();
    if rebuilding {
        open.ticked().work();
        open.changed();
    } else {
        open.redraw();
    }
}
