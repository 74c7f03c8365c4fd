//! Keeping text on a store that may be full or blocked, and where each journal's text goes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::key_value::units_of;
use super::{JournalId, KeyValueStore, StorageError};

/// In a journal's folder: what waits outside the journal, and goes with a backup.
pub(crate) const INBOX: &str = "inbox/";
const ROOT: &str = "aon/";
pub(super) const CHECKPOINTS: &str = "checkpoint/";

/// What the store refuses stays in memory, is read back like the rest, and is tried again.
pub struct PhoneStorage {
    store: Rc<dyn KeyValueStore>,
    unsaved: RefCell<Vec<(String, String)>>,
    refusal: Cell<StorageError>,
}

impl PhoneStorage {
    pub fn new(store: Rc<dyn KeyValueStore>) -> Rc<Self> {
        Rc::new(Self {
            store,
            unsaved: RefCell::default(),
            refusal: Cell::new(StorageError::Full),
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

    /// Everything that this app has stored.
    pub fn all(self: &Rc<Self>) -> Folder {
        Folder {
            storage: self.clone(),
            prefix: ROOT.into(),
        }
    }

    /// What belongs to the phone and to no journal.
    pub fn phone(self: &Rc<Self>) -> Folder {
        self.all().within("phone/")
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
        if saved == Err(StorageError::Full) && self.drop_checkpoints() {
            saved = self.store.set(key, value);
        }
        saved.map_err(|refusal| self.refusal.set(refusal)).is_ok()
    }

    fn drop_checkpoints(&self) -> bool {
        let mut keys = self.store.keys();
        keys.retain(|key| key.starts_with(ROOT) && key.contains(CHECKPOINTS));
        keys.iter().for_each(|key| self.store.remove(key));
        !keys.is_empty()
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
        let key = self.key(name);
        self.storage
            .held_in_memory(&key)
            .or_else(|| self.storage.store.get(&key))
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
        let key = self.key(name);
        self.storage.forget(&key);
        self.storage.retry();
        if !self.storage.save(&key, &value) {
            self.storage.unsaved.borrow_mut().push((key, value));
        }
    }

    /// Keeps all of these new names or, if the store is too full, none. Tells which.
    pub fn keep_whole(&self, items: &[(String, String)]) -> bool {
        for (name, value) in items {
            self.keep(name, value.clone());
            let is_refused = self.storage.held_in_memory(&self.key(name)).is_some();
            if is_refused && self.storage.refusal.get() == StorageError::Full {
                items.iter().for_each(|(name, _)| self.remove(name));
                return false;
            }
        }
        true
    }

    /// Stores what can be done without, if there is room.
    pub fn offer(&self, name: &str, value: &str) -> bool {
        self.storage.store.set(&self.key(name), value).is_ok()
    }

    pub fn remove(&self, name: &str) {
        let key = self.key(name);
        self.storage.forget(&key);
        self.storage.store.remove(&key);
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
        serde_json::from_str(&self.get(&format!("note/{name}"))?).ok()
    }

    pub fn keep_note<T: Serialize + ?Sized>(&self, name: &str, value: &T) {
        if let Ok(json) = serde_json::to_string(value) {
            self.keep(&format!("note/{name}"), json);
        }
    }

    pub fn remove_note(&self, name: &str) {
        self.remove(&format!("note/{name}"));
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
