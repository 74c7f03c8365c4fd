//! What the journal needs from storage, which is what localStorage offers.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShelfError {
    Full,
    Blocked,
}

/// Text under keys. A refused write keeps the old value, and nothing spans two keys.
pub trait Shelf {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), ShelfError>;
    fn remove(&self, key: &str);

    /// A value's length in UTF-16 units, which is what browsers count.
    fn units(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| units_of(&value))
    }
}

pub(super) fn units_of(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A shelf in memory: for reading raw saved data, and for simulating a phone.
#[derive(Clone, Debug, Default)]
pub struct MemoryShelf {
    pub items: RefCell<BTreeMap<String, String>>,
    /// The most units that keys and values may take together.
    pub room: Cell<Option<usize>>,
    pub blocked: Cell<bool>,
}

impl MemoryShelf {
    /// Reads raw saved data: one JSON object of storage keys and their values.
    pub fn from_raw(json: &str) -> Result<Self, serde_json::Error> {
        Ok(Self {
            items: RefCell::new(crate::json::from_str(json)?),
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

impl Shelf for MemoryShelf {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), ShelfError> {
        if self.blocked.get() {
            return Err(ShelfError::Blocked);
        }
        if let Some(room) = self.room.get() {
            let old = self.units(key).map_or(0, |units| units + units_of(key));
            let new = units_of(key) + units_of(value);
            if new > old && self.used() - old + new > room {
                return Err(ShelfError::Full);
            }
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
