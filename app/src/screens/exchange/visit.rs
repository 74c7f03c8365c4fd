//! What is under way. It is kept outside any screen, so that it lasts through a look at the field
//! or a change of campaign.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::exchange::Intake;
use rules_core::journal::{Book, IdSet, JournalId};

use super::arrival::Arrival;
use super::live::Live;
use crate::store::{Aon, phone};

#[derive(Clone, Default)]
pub struct Visit {
    pub live: Option<Rc<Live>>,
    /// Waiting to be looked over, the next first.
    pub arrivals: Vec<Rc<Arrival>>,
    /// What was put in a file or text, until the referee says that it arrived.
    pub sent: Option<(JournalId, Rc<IdSet>)>,
    /// The desk's last scan or paste.
    pub intake: Option<Intake>,
    /// Why some of the codes in one paste could not be read.
    pub unread: Option<String>,
}

thread_local! {
    static VISIT: RefCell<Visit> = RefCell::default();
}

pub fn get() -> Visit {
    VISIT.with_borrow(Visit::clone)
}

pub fn change(change: impl FnOnce(&mut Visit)) {
    let mut visit = get();
    change(&mut visit);
    VISIT.set(visit);
    phone::redraw();
}

/// Works on a campaign whether it is the open one, another on this phone, or new here.
pub fn with_book<R>(
    store: Option<&Aon>,
    id: JournalId,
    work: impl FnOnce(&mut Book<Campaign>) -> R,
) -> R {
    match store.filter(|store| store.id() == id) {
        Some(store) => store.change(work),
        None => work(&mut phone::book(id)),
    }
}

/// Like [`with_book`], but draws nothing again, so a view may call it.
pub fn read_book<R>(
    store: Option<&Aon>,
    id: JournalId,
    read: impl FnOnce(&Book<Campaign>) -> R,
) -> R {
    match store.filter(|store| store.id() == id) {
        Some(store) => {
            // This reads the clock.
            store.latest();
            read(&store.book())
        }
        None => read(&phone::book(id)),
    }
}
