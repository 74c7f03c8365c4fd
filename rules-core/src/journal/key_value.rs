//! What the journal needs from storage, which is what localStorage offers.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Blocked,
}

/// Text under keys. A refused write keeps the old value, and nothing spans two keys.
pub trait KeyValueStore {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);

    /// A value's length in UTF-16 units, which is what browsers count.
    fn units(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| units_of(&value))
    }
}

pub(super) fn units_of(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A store in memory: for reading raw saved data, and for simulating a phone.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    pub items: RefCell<BTreeMap<String, String>>,
    /// The most units that keys and values may take together.
    pub room: Cell<Option<usize>>,
    pub blocked: Cell<bool>,
}

impl MemoryStore {
    /// Reads raw saved data: one JSON object of storage keys and their values.
    pub fn from_raw(json: &str) -> Result<Self, serde_json::Error> {
        Ok(Self {
            items: RefCell::new(serde_json::from_str(json)?),
            ..Self::default()
        })
    }

    pub fn used(&self) -> usize {
        self.items
            .borrow()
            .iter()
            .map(|(key, value)| units_of(key) + units_of(value))
            .sum()
    }
}

impl KeyValueStore for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        if self.blocked.get() {
            return Err(StorageError::Blocked);
        }
        if let Some(room) = self.room.get() {
            let old = self.units(key).map_or(0, |units| units + units_of(key));
            let new = units_of(key) + units_of(value);
            if new > old && self.used() - old + new > room {
                return Err(StorageError::Full);
            }
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
