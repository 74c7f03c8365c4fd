//! Cells that list names, where a name may itself hold a comma.

use std::collections::BTreeMap;

use super::Cause;
use super::problem::excerpt;
use super::values::{is_nothing, whole_number};
use crate::aon::skills::{Definition, ItemKind};
use crate::names::{name_key, nearest};

pub(super) const SEPARATORS: [char; 4] = [',', ';', '\n', '|'];

/// The names of one kind of item.
pub(super) struct Names {
    kind: ItemKind,
    /// Ids and names, by the name's key.
    items: BTreeMap<String, (String, String)>,
    separators_in_a_name: usize,
}

/// One name in a list.
pub(super) struct Listed {
    pub id: String,
    /// The number after a colon.
    pub count: Option<u32>,
    /// Whether `|` or `or` joins it to the one before.
    pub is_alternative: bool,
}

impl Names {
    pub fn new(kind: ItemKind, definitions: &[Definition]) -> Self {
        let mut names = Self {
            kind,
            items: BTreeMap::new(),
            separators_in_a_name: 0,
        };
        (definitions.iter().filter(|item| item.kind() == kind)).for_each(|item| names.add(item));
        names
    }

    pub fn add(&mut self, item: &Definition) {
        let separators = item.name().matches(SEPARATORS).count();
        self.separators_in_a_name = self.separators_in_a_name.max(separators);
        let entry = (item.id().to_owned(), item.name().to_owned());
        self.items.insert(name_key(item.name()), entry);
    }

    pub fn id(&self, name: &str) -> Option<&str> {
        self.items.get(&name_key(name)).map(|(id, _)| id.as_str())
    }

    pub fn unknown(&self, typed: &str) -> Cause {
        let mut names = self.items.values().map(|(_, name)| name.as_str());
        Cause::Unknown {
            kind: self.kind.word(),
            typed: excerpt(typed.trim()),
            nearest: nearest(typed, &mut names).map(str::to_owned),
        }
    }

    /// The items that the cell names. Each piece that names none goes to `unknown`.
    pub fn list(&self, cell: &str, unknown: &mut dyn FnMut(&str)) -> Vec<Listed> {
        let mut listed = Vec::new();
        let (mut rest, mut is_alternative) = (cell, false);
        while !rest.is_empty() {
            let ends = rest.match_indices(SEPARATORS).map(|(end, _)| end);
            let ends: Vec<usize> =
                (ends.chain([rest.len()]).take(self.separators_in_a_name + 1)).collect();
            let found = |&end: &usize| Some((end, self.choices(&rest[..end], is_alternative)?));
            let (end, items) = ends.iter().rev().find_map(found).unwrap_or_else(|| {
                let piece = &rest[..ends[0]];
                if !is_nothing(piece) {
                    unknown(piece);
                }
                (piece.len(), Vec::new())
            });
            listed.extend(items);
            is_alternative = rest[end..].starts_with('|');
            rest = rest.get(end + 1..).unwrap_or_default();
        }
        listed
    }

    /// One name, or several with `or` between them.
    fn choices(&self, piece: &str, is_alternative: bool) -> Option<Vec<Listed>> {
        if let Some(one) = self.listed(piece, is_alternative) {
            return Some(vec![one]);
        }
        let key = name_key(piece);
        (key.split(" or ").enumerate())
            .map(|(place, name)| self.listed(name, is_alternative || place > 0))
            .collect()
    }

    fn listed(&self, piece: &str, is_alternative: bool) -> Option<Listed> {
        let counted = || {
            let (name, count) = piece.rsplit_once(':')?;
            Some((self.id(name)?, Some(whole_number(count)?)))
        };
        let (id, count) = self.id(piece).map(|id| (id, None)).or_else(counted)?;
        Some(Listed {
            id: id.to_owned(),
            count,
            is_alternative,
        })
    }
}
