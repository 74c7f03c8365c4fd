//! Keeping text on a store that may be full or blocked, and where each journal's text goes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checksum::{from_checked_json, to_checked_json};
use super::chunk::CHUNKS;
use super::key_value::units_of;
use super::room::{NOTES, drop_checkpoints, keep_as_last_good};
use super::{JournalId, KeyValueStore, StorageError};

/// In a journal's folder: what waits outside the journal, and goes with a backup.
pub(crate) const INBOX: &str = "inbox/";
/// In a journal's folder: what its entries lead to, for a page that cannot replay them. It is
/// dropped just before they change, whichever tab or import changes them.
pub const FORECAST: &str = "forecast";
const ROOT: &str = "aon/";
const PHONE: &str = "phone/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This phone's storage has no room for all of that, so none of it was taken. Back up and \
     delete a game that you no longer need, and try again."
)]
pub struct NoRoom;

/// Keys that have been changed, with what each held before.
type Changes = BTreeMap<String, Option<String>>;

/// What the store refuses stays in memory, is read back like the rest, and is tried again.
pub struct PhoneStorage {
    store: Rc<dyn KeyValueStore>,
    unsaved: RefCell<Vec<(String, String)>>,
    refusal: Cell<StorageError>,
    /// One for each [`PhoneStorage::all_or_nothing`] under way.
    attempts: RefCell<Vec<Changes>>,
}

impl PhoneStorage {
    pub fn new(store: Rc<dyn KeyValueStore>) -> Rc<Self> {
        Rc::new(Self {
            store,
            unsaved: RefCell::default(),
            refusal: Cell::new(StorageError::Full),
            attempts: RefCell::default(),
        })
    }

    /// Why something is held only in memory, if anything is.
    pub fn trouble(&self) -> Option<StorageError> {
        (!self.unsaved.borrow().is_empty()).then(|| self.refusal.get())
    }

    /// The journals of one kind that have something held only in memory.
    pub fn unsaved_journals(&self, kind: &str) -> Vec<JournalId> {
        let prefix = format!("{ROOT}{kind}/");
        let unsaved = self.unsaved.borrow();
        journals_among(
            unsaved
                .iter()
                .filter_map(|(key, _)| key.strip_prefix(&prefix)),
        )
    }

    /// Tries again to save what was refused.
    pub fn retry(&self) {
        let mut unsaved = self.unsaved.borrow_mut();
        let saved = unsaved
            .iter()
            .take_while(|(key, value)| self.save(key, value))
            .count();
        unsaved.drain(..saved);
    }

    /// Takes back all that `write` stored or removed, if it fails or any of it does not fit. A
    /// book that wrote must then be told, by `Book::forget_unstored`.
    pub fn all_or_nothing<R>(
        &self,
        write: impl FnOnce() -> Result<R, NoRoom>,
    ) -> Result<R, NoRoom> {
        self.attempts.borrow_mut().push(Changes::new());
        let result = write().and_then(|written| self.check_room().map(|()| written));
        let changes = self.attempts.borrow_mut().pop().unwrap_or_default();
        if result.is_err() {
            changes.keys().for_each(|key| self.forget(key));
            // Whatever was new goes first, to make room.
            let new = changes.iter().filter(|(_, old)| old.is_none());
            new.for_each(|(key, _)| self.remove(key));
            for (key, old) in changes {
                old.into_iter().for_each(|old| self.keep(&key, old));
            }
            self.retry();
        }
        result
    }

    /// Whether everything has fitted so far in [`PhoneStorage::all_or_nothing`].
    pub(super) fn check_room(&self) -> Result<(), NoRoom> {
        let (attempts, unsaved) = (self.attempts.borrow(), self.unsaved.borrow());
        let has_refused = |changes: &Changes| unsaved.iter().any(|it| changes.contains_key(&it.0));
        match self.refusal.get() {
            StorageError::Full if attempts.last().is_some_and(has_refused) => Err(NoRoom),
            StorageError::Full | StorageError::Blocked => Ok(()),
        }
    }

    /// Everything that this app has stored.
    pub fn all(self: &Rc<Self>) -> Folder {
        Folder {
            storage: self.clone(),
            prefix: ROOT.into(),
        }
    }

    /// What belongs to the phone and to no journal.
    pub fn phone(self: &Rc<Self>) -> Folder {
        self.all().within(PHONE)
    }

    pub fn journal(self: &Rc<Self>, kind: &str, id: JournalId) -> Folder {
        self.all().within(&format!("{kind}/{id}/"))
    }

    pub fn journals(self: &Rc<Self>, kind: &str) -> Vec<JournalId> {
        let names = self.all().within(&format!("{kind}/")).names();
        journals_among(names.iter().map(String::as_str))
    }

    fn save(&self, key: &str, value: &str) -> bool {
        let mut saved = self.store.set(key, value);
        if saved == Err(StorageError::Full) && drop_checkpoints(&*self.store, ROOT) {
            saved = self.store.set(key, value);
        }
        saved.map_err(|refusal| self.refusal.set(refusal)).is_ok()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.held_in_memory(key).or_else(|| self.store.get(key))
    }

    fn keep(&self, key: &str, value: String) {
        self.note_change(key);
        self.forget(key);
        self.retry();
        if !self.save(key, &value) {
            self.unsaved.borrow_mut().push((key.into(), value));
        }
    }

    fn remove(&self, key: &str) {
        self.note_change(key);
        self.forget(key);
        self.store.remove(key);
    }

    fn note_change(&self, key: &str) {
        if let Some((folder, _)) = key.split_once(CHUNKS) {
            self.store.remove(&format!("{folder}{FORECAST}"));
        }
        for changes in self.attempts.borrow_mut().iter_mut() {
            changes.entry(key.into()).or_insert_with(|| self.get(key));
        }
    }

    fn held_in_memory(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow();
        unsaved
            .iter()
            .find(|(held, _)| held == key)
            .map(|(_, value)| value.clone())
    }

    fn forget(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|(held, _)| held != key);
    }
}

/// The ids with which these names begin, each once.
fn journals_among<'a>(names: impl Iterator<Item = &'a str>) -> Vec<JournalId> {
    let mut ids = Vec::new();
    for name in names {
        let id = (name.split_once('/')).and_then(|(id, _)| JournalId::parse(id));
        ids.extend(id.filter(|id| !ids.contains(id)));
    }
    ids
}

/// The keys that share a prefix, named by what follows it.
#[derive(Clone)]
pub struct Folder {
    storage: Rc<PhoneStorage>,
    prefix: String,
}

impl Folder {
    pub fn storage(&self) -> &Rc<PhoneStorage> {
        &self.storage
    }

    pub fn within(&self, prefix: &str) -> Self {
        Self {
            storage: self.storage.clone(),
            prefix: self.key(prefix),
        }
    }

    pub fn names(&self) -> Vec<String> {
        let mut keys = self.storage.store.keys();
        for (key, _) in self.storage.unsaved.borrow().iter() {
            if self.storage.store.units(key).is_none() {
                keys.push(key.clone());
            }
        }
        keys.iter()
            .filter_map(|key| key.strip_prefix(&self.prefix))
            .map(String::from)
            .collect()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.storage.get(&self.key(name))
    }

    pub fn units(&self, name: &str) -> Option<usize> {
        let key = self.key(name);
        match self.storage.held_in_memory(&key) {
            Some(value) => Some(units_of(&value)),
            None => self.storage.store.units(&key),
        }
    }

    /// Stores what must not be lost. If the store refuses, [`PhoneStorage::trouble`] says so.
    pub fn keep(&self, name: &str, value: String) {
        self.storage.keep(&self.key(name), value);
    }

    /// For a journal's folder.
    pub(super) fn keep_checkpoint_as_last_good(&self, slot: &str) {
        keep_as_last_good(&*self.storage.store, &self.prefix, slot);
    }

    /// Stores what can be done without, if there is room.
    pub fn offer(&self, name: &str, value: &str) -> bool {
        self.storage.store.set(&self.key(name), value).is_ok()
    }

    pub fn remove(&self, name: &str) {
        self.storage.remove(&self.key(name));
    }

    pub fn clear(&self) {
        self.names().iter().for_each(|name| self.remove(name));
        self.storage.retry();
    }

    pub fn units_used(&self) -> usize {
        let units = |name: &String| units_of(&self.key(name)) + self.units(name).unwrap_or(0);
        self.names().iter().map(units).sum()
    }

    /// A small JSON value that stays on this phone, and that can be done without if unreadable.
    pub fn note<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        from_checked_json(&self.get(&format!("{NOTES}{name}"))?)
    }

    pub fn keep_note<T: Serialize + ?Sized>(&self, name: &str, value: &T) {
        // The page's own scripts read the phone's settings, which are no part of any game.
        let json = match self.prefix.strip_prefix(ROOT) {
            Some(PHONE) => serde_json::to_string(value).ok(),
            _ => to_checked_json(value),
        };
        if let Some(json) = json {
            self.keep(&format!("{NOTES}{name}"), json);
        }
    }

    pub fn remove_note(&self, name: &str) {
        self.remove(&format!("{NOTES}{name}"));
    }

    /// Everything here exactly as stored, in the form that `MemoryStore::from_raw` reads.
    pub fn raw(&self) -> String {
        let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
        let item = |name: &String| {
            let value = self.get(name).unwrap_or_default();
            format!("{}:{}", quoted(&self.key(name)), quoted(&value))
        };
        format!(
            "{{{}}}\n",
            self.names()
                .iter()
                .map(item)
                .collect::<Vec<_>>()
                .join(",\n")
        )
    }

    fn key(&self, name: &str) -> String {
        [&self.prefix, name].concat()
    }
}
