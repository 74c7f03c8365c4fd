//! A form's value, which is edited here while what it began as may be edited elsewhere.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::changes::Changes;
use crate::journal::Folder;
use crate::json::{from_value, to_value};

/// Only the parts that were changed are stored. The rest follow the starting value, so saving an
/// old draft does not undo what a colleague has edited since.
pub struct Editing<T> {
    changes: Changes,
    start: Rc<T>,
    edited: Rc<T>,
}

fn stored<T: Serialize>(value: &T) -> Value {
    to_value(value).unwrap_or_default()
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Editing<T> {
    /// With any changes that were kept under this name.
    pub fn open(folder: Folder, name: &str, start: Rc<T>) -> Self {
        let mut editing = Self {
            changes: Changes::open(folder, name, stored(&*start)),
            edited: start.clone(),
            start,
        };
        editing.apply_changes();
        editing
    }

    pub fn value(&self) -> &Rc<T> {
        &self.edited
    }

    pub fn is_changed(&self) -> bool {
        self.edited != self.start
    }

    /// Takes the starting value as it now is.
    pub fn follow(&mut self, start: Rc<T>) {
        if start != self.start {
            self.changes.follow(stored(&*start));
            self.start = start;
            self.apply_changes();
        }
    }

    pub fn set(&mut self, edited: T) {
        self.show(Rc::new(edited));
        self.changes.store();
    }

    pub fn discard(&mut self) {
        self.set(T::clone(&self.start));
    }

    /// A line for each part that was changed here and has since been changed elsewhere too, with
    /// what it is there. Saving now would overwrite that.
    pub fn clashes(&self) -> Vec<String> {
        self.changes.clashes()
    }

    /// Settles the [clashes](Self::clashes) for what was entered here.
    pub fn keep_mine(&mut self) {
        self.changes.accept_clashes();
        self.set(T::clone(&self.edited));
    }

    /// Settles them the other way. Parts that do not clash stay as they were entered.
    pub fn use_theirs(&mut self) {
        self.changes.drop_clashing();
        self.edited = self.start.clone();
        self.apply_changes();
        self.changes.store();
    }

    /// If they no longer fit the starting value, the form stays as it is.
    fn apply_changes(&mut self) {
        self.show(match self.changes.applied() {
            Some(whole) => from_value(&whole).map_or_else(|_| self.edited.clone(), Rc::new),
            None => self.start.clone(),
        });
    }

    fn show(&mut self, edited: Rc<T>) {
        self.changes.lead_to(&stored(&*edited));
        self.edited = edited;
    }
}
