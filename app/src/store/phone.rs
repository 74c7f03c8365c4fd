//! What belongs to this phone and to no campaign: its id, its settings and which campaign is open.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::journal::{Book, Game, JournalId, PhoneId, PhoneStorage, WriterId};
use yew::prelude::*;

use crate::platform::storage::{self, BrowserStorage};
use crate::platform::{clock, random};

const OPEN: &str = "open";

thread_local! {
    static STORAGE: Rc<PhoneStorage> = PhoneStorage::new(Rc::new(BrowserStorage));
    static ID: OnceCell<PhoneId> = const { OnceCell::new() };
    /// Read once, so that each tab keeps its own campaign open.
    static OPEN_CAMPAIGN: RefCell<Option<JournalId>> = RefCell::new(campaign_to_open());
    static REDRAW: RefCell<Callback<()>> = RefCell::default();
}

pub fn storage() -> Rc<PhoneStorage> {
    STORAGE.with(Rc::clone)
}

pub fn id() -> PhoneId {
    let read_or_make = || {
        setting("id")
            .as_deref()
            .and_then(PhoneId::parse)
            .unwrap_or_else(|| {
                let id = PhoneId::from_random(random::number());
                storage().phone().keep_note("id", &id.to_string());
                id
            })
    };
    ID.with(|id| *id.get_or_init(read_or_make))
}

pub fn new_writer() -> WriterId {
    WriterId::new(id(), random::number())
}

/// Opens a journal outside any screen: a new one, or one that an import is for.
pub fn book<G: Game>(id: JournalId) -> Book<G> {
    Book::open(&storage(), id, new_writer(), clock::now())
}

pub fn setting(name: &str) -> Option<String> {
    storage().phone().note(name)
}

pub fn set(name: &str, value: &str) {
    storage().phone().keep_note(name, value);
    redraw();
}

pub fn is_muted() -> bool {
    setting("alarms").is_some_and(|alarms| alarms == "muted")
}

pub fn set_muted(muted: bool) {
    set("alarms", if muted { "muted" } else { "on" });
}

/// Kept across a reload, since rain can pull the page down to refresh it.
pub fn is_rain_locked() -> bool {
    setting("rain-lock").is_some_and(|lock| lock == "on")
}

pub fn set_rain_locked(locked: bool) {
    set("rain-lock", if locked { "on" } else { "off" });
}

pub fn open_campaign() -> Option<JournalId> {
    OPEN_CAMPAIGN.with_borrow(|open| *open)
}

pub fn switch_to(campaign: JournalId) {
    OPEN_CAMPAIGN.set(Some(campaign));
    yew::platform::spawn_local(async { _ = storage::ask_to_persist().await });
    set(OPEN, &campaign.to_string());
}

/// The journals of one game on this phone, with their names.
pub fn journals<G: Game>() -> Vec<(JournalId, String)> {
    let storage = storage();
    let named = |id| (id, Book::<G>::name_in(&storage.journal(G::KIND, id)));
    let mut all: Vec<_> = storage.journals(G::KIND).into_iter().map(named).collect();
    all.sort_by(|a, b| a.1.cmp(&b.1));
    all
}

pub fn delete_campaign(campaign: JournalId) {
    storage().journal(Campaign::KIND, campaign).clear();
    if open_campaign() == Some(campaign) {
        OPEN_CAMPAIGN.set(campaign_to_open());
    }
    redraw();
}

/// Draws the whole app again.
pub fn redraw() {
    REDRAW.with_borrow(Callback::clone).emit(());
}

pub fn redraw_with(redraw: Callback<()>) {
    REDRAW.set(redraw);
}

fn campaign_to_open() -> Option<JournalId> {
    let all = storage().journals(Campaign::KIND);
    let last_open = setting(OPEN).as_deref().and_then(JournalId::parse);
    last_open
        .filter(|id| all.contains(id))
        .or(all.first().copied())
}
