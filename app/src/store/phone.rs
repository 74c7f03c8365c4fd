//! What belongs to this phone and to no campaign: its id, its settings and which campaign is open.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::NewGame;
use rules_core::journal::{Book, Game, JournalId, PhoneId, PhoneStorage, StorageError, WriterId};
use rules_core::phone_check::Check;
use yew::prelude::*;

use super::toast::{Toaster, use_toaster};
use crate::platform::storage::{self, BrowserStorage};
use crate::platform::{clock, random};

const OPEN: &str = "open";

/// A component that uses it is drawn again whenever something about the phone changes.
#[derive(Clone)]
pub struct Phone {
    shared: Rc<Shared>,
    revision: u32,
}

/// How alarms are given.
#[derive(Clone, Copy, PartialEq)]
pub enum Alerting {
    /// And vibration.
    Sound,
    Vibrate,
    Off,
}

struct Shared {
    storage: Rc<PhoneStorage>,
    toaster: Toaster,
    id: OnceCell<PhoneId>,
    /// Read once, so that each tab keeps its own campaign open.
    open_campaign: Cell<Option<JournalId>>,
    trouble_shown: Cell<Option<StorageError>>,
    revision: Cell<u32>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_phone() -> Phone {
    use_context().expect("`App` provides the phone")
}

#[derive(Properties, PartialEq)]
pub struct PhoneProviderProps {
    pub children: Html,
}

#[component]
pub fn PhoneProvider(PhoneProviderProps { children }: &PhoneProviderProps) -> Html {
    let (toaster, redraw) = (use_toaster(), use_force_update());
    let shared = use_memo((), |()| {
        let storage = PhoneStorage::new(Rc::new(BrowserStorage));
        Shared {
            open_campaign: Cell::new(campaign_to_open(&storage)),
            storage,
            toaster,
            id: OnceCell::new(),
            trouble_shown: Cell::new(None),
            revision: Cell::new(0),
            redraw,
        }
    });
    let revision = shared.revision.get();
    let context = Phone { shared, revision };
    html! { <ContextProvider<Phone> {context}>{ children.clone() }</ContextProvider<Phone>> }
}

impl Phone {
    pub fn storage(&self) -> &Rc<PhoneStorage> {
        &self.shared.storage
    }

    pub fn toaster(&self) -> &Toaster {
        &self.shared.toaster
    }

    pub fn id(&self) -> PhoneId {
        *self.shared.id.get_or_init(|| {
            let known = self.setting("id").as_deref().and_then(PhoneId::parse);
            known.unwrap_or_else(|| {
                let id = PhoneId::from_random(random::number());
                self.storage().phone().keep_note("id", &id.to_string());
                id
            })
        })
    }

    pub fn new_writer(&self) -> WriterId {
        WriterId::new(self.id(), random::number())
    }

    /// Opens a journal outside any screen: a new one, or one that an import is for.
    pub fn book<G: Game>(&self, id: JournalId) -> Book<G> {
        Book::open(self.storage(), id, self.new_writer(), clock::now())
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.storage().phone().note(name)
    }

    pub fn set(&self, name: &str, value: &str) {
        self.storage().phone().keep_note(name, value);
        self.redraw();
    }

    pub fn alerting(&self) -> Alerting {
        match self.setting("alarms").as_deref() {
            Some("muted") => Alerting::Off,
            Some("vibrate") => Alerting::Vibrate,
            _ => Alerting::Sound,
        }
    }

    pub fn set_alerting(&self, alerting: Alerting) {
        let stored = match alerting {
            Alerting::Sound => "on",
            Alerting::Vibrate => "vibrate",
            Alerting::Off => "muted",
        };
        self.set("alarms", stored);
    }

    /// How this phone did, if it has been tried.
    pub fn passed(&self, check: Check) -> Option<bool> {
        self.setting(&format!("check-{check}"))
            .map(|it| it == "passed")
    }

    pub fn set_passed(&self, check: Check, passed: bool) {
        self.set(
            &format!("check-{check}"),
            if passed { "passed" } else { "failed" },
        );
    }

    /// Whether an encounter's monsters each get a tile.
    pub fn tracks_monsters(&self) -> bool {
        self.setting("encounter-monsters").as_deref() == Some("tracked")
    }

    pub fn set_tracks_monsters(&self, tracks: bool) {
        self.set(
            "encounter-monsters",
            if tracks { "tracked" } else { "untracked" },
        );
    }

    /// Kept across a reload, so that one cannot unlock the screen.
    pub fn is_rain_locked(&self) -> bool {
        self.setting("rain-lock").as_deref() == Some("on")
    }

    pub fn set_rain_locked(&self, locked: bool) {
        self.set("rain-lock", if locked { "on" } else { "off" });
    }

    pub fn open_campaign(&self) -> Option<JournalId> {
        self.shared.open_campaign.get()
    }

    /// Makes it the open campaign.
    pub fn begin(&self, game: NewGame) {
        let id = JournalId::new(random::id());
        game.begin(&mut self.book(id));
        self.switch_to(id);
    }

    pub fn switch_to(&self, campaign: JournalId) {
        self.shared.open_campaign.set(Some(campaign));
        yew::platform::spawn_local(async { _ = storage::ask_to_persist().await });
        self.set(OPEN, &campaign.to_string());
    }

    /// For a later season of the open campaign, which has come by the link or in another tab.
    pub fn go_on_to(&self, season: JournalId) {
        if self
            .open_campaign()
            .is_some_and(|open| open.game == season.game && open < season)
        {
            self.switch_to(season);
            self.toaster().say("A new season has begun.");
        }
    }

    /// The latest season of each game on this phone, by the bytes of their names. Where something
    /// that arrives could belong to several, the first takes it.
    pub fn journals<G: Game>(&self) -> Vec<(JournalId, String)> {
        let named = |id| (id, self.journal_name::<G>(id));
        let mut all: Vec<_> = (self.storage().games(G::KIND).into_iter().map(named)).collect();
        all.sort_by_cached_key(|(_, name)| name.clone());
        all
    }

    pub fn journal_name<G: Game>(&self, id: JournalId) -> String {
        let name = Book::<G>::name_in(&self.storage().journal(G::KIND, id));
        if name.is_empty() {
            "A game with no name".into()
        } else {
            name
        }
    }

    pub fn delete_campaign(&self, campaign: JournalId) {
        self.storage().delete_game(Campaign::KIND, campaign);
        if self
            .open_campaign()
            .is_some_and(|open| open.game == campaign.game)
        {
            let next = campaign_to_open(self.storage());
            self.shared.open_campaign.set(next);
        }
        self.redraw();
    }

    /// Draws again whatever uses the phone, after a write that did not go through it.
    pub fn redraw(&self) {
        let shared = &self.shared;
        shared.trouble_shown.set(shared.storage.trouble());
        shared.revision.set(shared.revision.get().wrapping_add(1));
        shared.redraw.force_update();
    }

    /// Redraws while anything is unsaved, and once more when storage has recovered.
    pub fn check_storage(&self) {
        if self.shared.trouble_shown.get().is_some() || self.storage().trouble().is_some() {
            self.redraw();
        }
    }
}

impl PartialEq for Phone {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

fn campaign_to_open(storage: &Rc<PhoneStorage>) -> Option<JournalId> {
    let all = storage.games(Campaign::KIND);
    let last_open = storage.phone().note::<JournalId>(OPEN).map(|id| id.game);
    (all.iter().copied().find(|id| Some(id.game) == last_open)).or(all.first().copied())
}
