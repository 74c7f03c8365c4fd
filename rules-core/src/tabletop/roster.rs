//! A list of things with stable ids: characters, or spells.

use serde::{Deserialize, Serialize};

use super::input::BadInput;
use crate::ids::number_id;
use crate::names::reading_order;

number_id!(Id);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster<T>(Vec<(Id, T)>);

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// What a roster holds.
pub trait Listed {
    /// What to call one that is missing.
    const NOUN: &'static str;

    fn name(&self) -> &str;
}

impl<T: Listed> Roster<T> {
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.0.iter().map(|(id, item)| (*id, item))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id, &mut T)> {
        self.0.iter_mut().map(|(id, item)| (*id, item))
    }

    /// Those of `ids` that are still here.
    pub fn among(&mut self, ids: &[Id]) -> impl Iterator<Item = (Id, &mut T)> {
        self.iter_mut().filter(|(id, _)| ids.contains(id))
    }

    /// For a screen. A fact lists them in the order of [`Self::iter`].
    pub fn in_reading_order(&self) -> Vec<(Id, &T)> {
        let mut all: Vec<_> = self.iter().collect();
        all.sort_by_cached_key(|(_, it)| reading_order(it.name()));
        all
    }

    /// For a screen.
    pub fn names_in_reading_order(&self) -> Vec<(Id, String)> {
        let all = self.in_reading_order().into_iter();
        all.map(|(id, item)| (id, item.name().to_owned())).collect()
    }

    pub fn names(&self) -> Vec<(Id, String)> {
        let named = self.iter().map(|(id, item)| (id, item.name().to_owned()));
        named.collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Empty for one that is gone.
    pub fn name_of(&self, id: Id) -> &str {
        self.get(id).map_or("", T::name)
    }

    pub fn get(&self, id: Id) -> Result<&T, BadInput> {
        let found = self.0.iter().find(|(known, _)| *known == id);
        found.map(|(_, item)| item).ok_or(BadInput::Gone(T::NOUN))
    }

    pub fn get_mut(&mut self, id: Id) -> Result<&mut T, BadInput> {
        let found = self.0.iter_mut().find(|(known, _)| *known == id);
        found.map(|(_, item)| item).ok_or(BadInput::Gone(T::NOUN))
    }

    /// Replaces the item with this id in its place, or adds it at the end.
    pub fn put(&mut self, id: Id, item: T) {
        match self.get_mut(id) {
            Ok(known) => *known = item,
            Err(_) => self.0.push((id, item)),
        }
    }

    /// Takes the item out, and gives its name.
    pub fn remove(&mut self, id: Id) -> Result<String, BadInput> {
        let name = self.get(id)?.name().to_owned();
        self.0.retain(|(known, _)| *known != id);
        Ok(name)
    }
}
