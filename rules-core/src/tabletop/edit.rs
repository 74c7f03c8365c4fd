//! Edits that hold only what was changed, so that saving one part leaves the others as earlier
//! entries made them. This is a saved format.

use serde::{Deserialize, Serialize};

use super::roster::Id;

pub trait Editable: Clone + PartialEq {
    type Edit;

    /// What turns this into `after`.
    fn edit_to(&self, after: &Self) -> Self::Edit;

    /// A change to a part that is not here is passed over.
    fn apply(&mut self, edit: &Self::Edit);

    #[must_use]
    fn edited(&self, edit: &Self::Edit) -> Self {
        let mut edited = self.clone();
        edited.apply(edit);
        edited
    }
}

/// Makes these types ones that an edit replaces whole.
macro_rules! edited_whole {
    ($($name:ty),+) => {$(
        impl $crate::tabletop::edit::Editable for $name {
            type Edit = Self;

            fn edit_to(&self, after: &Self) -> Self {
                after.clone()
            }

            fn apply(&mut self, edit: &Self) {
                self.clone_from(edit);
            }
        }
    )+};
}

/// Declares a struct, and an edit of it in which every part is optional.
macro_rules! edited_by_part {
    ($edit:ident, $(#[$meta:meta])* pub struct $name:ident {
        $($(#[$part_meta:meta])* pub $part:ident: $type:ty,)+
    }) => {
        $(#[$meta])*
        pub struct $name { $($(#[$part_meta])* pub $part: $type,)+ }

        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $edit {$(
            #[serde(default, skip_serializing_if = "Option::is_none")]
            $part: Option<<$type as $crate::tabletop::edit::Editable>::Edit>,
        )+}

        impl $crate::tabletop::edit::Editable for $name {
            type Edit = $edit;

            fn edit_to(&self, after: &Self) -> $edit {
                $edit {$(
                    $part: (self.$part != after.$part).then(|| {
                        $crate::tabletop::edit::Editable::edit_to(&self.$part, &after.$part)
                    }),
                )+}
            }

            fn apply(&mut self, edit: &$edit) {$(
                if let Some(edit) = &edit.$part {
                    $crate::tabletop::edit::Editable::apply(&mut self.$part, edit);
                }
            )+}
        }
    };
}

pub(super) use {edited_by_part, edited_whole};

edited_whole!(bool, i32, u32, String, Id);

/// Wrapped, since JSON could not otherwise tell "now nothing" from "unchanged".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionEdit<T> {
    to: Option<T>,
}

impl<T: Clone + PartialEq> Editable for Option<T> {
    type Edit = OptionEdit<T>;

    fn edit_to(&self, after: &Self) -> Self::Edit {
        OptionEdit { to: after.clone() }
    }

    fn apply(&mut self, edit: &Self::Edit) {
        self.clone_from(&edit.to);
    }
}

impl<A: Editable, B: Editable> Editable for (A, B) {
    type Edit = (Option<A::Edit>, Option<B::Edit>);

    fn edit_to(&self, after: &Self) -> Self::Edit {
        (
            (self.0 != after.0).then(|| self.0.edit_to(&after.0)),
            (self.1 != after.1).then(|| self.1.edit_to(&after.1)),
        )
    }

    fn apply(&mut self, (first, second): &Self::Edit) {
        first.iter().for_each(|edit| self.0.apply(edit));
        second.iter().for_each(|edit| self.1.apply(edit));
    }
}

impl<T: Editable, const N: usize> Editable for [T; N] {
    type Edit = Vec<(usize, T::Edit)>;

    fn edit_to(&self, after: &Self) -> Self::Edit {
        let changed = (0..N).filter(|&place| self[place] != after[place]);
        let edits = changed.map(|place| (place, self[place].edit_to(&after[place])));
        edits.collect()
    }

    fn apply(&mut self, edits: &Self::Edit) {
        for (place, edit) in edits {
            if let Some(item) = self.get_mut(*place) {
                item.apply(edit);
            }
        }
    }
}

/// An item of a list, with what tells it from the others.
pub trait Keyed: Editable {
    type Key: PartialEq;

    fn key_at(&self, place: usize) -> Self::Key;
}

impl Keyed for Id {
    type Key = Self;

    fn key_at(&self, _: usize) -> Self {
        *self
    }
}

impl<K: Editable, V: Editable> Keyed for (K, V) {
    type Key = K;

    fn key_at(&self, _: usize) -> K {
        self.0.clone()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListEdit<Key, Item, Edit> {
    Remove(Key),
    Insert(usize, Item),
    Change(Key, Edit),
    /// For a list that was put in another order, or whose keys repeat.
    Replace(Vec<Item>),
}

fn place_of<T: Keyed>(list: &[T], key: &T::Key) -> Option<usize> {
    (0..list.len()).find(|&place| list[place].key_at(place) == *key)
}

impl<T: Keyed> Editable for Vec<T> {
    type Edit = Vec<ListEdit<T::Key, T, T::Edit>>;

    fn edit_to(&self, after: &Self) -> Self::Edit {
        let keys = (0..self.len()).rev().map(|place| self[place].key_at(place));
        let removed = keys.filter(|key| place_of(after, key).is_none());
        let mut edits: Self::Edit = removed.map(ListEdit::Remove).collect();
        for (place, item) in after.iter().enumerate() {
            let key = item.key_at(place);
            match place_of(self, &key).map(|before| &self[before]) {
                Some(before) if before == item => {}
                Some(before) => edits.push(ListEdit::Change(key, before.edit_to(item))),
                None => edits.push(ListEdit::Insert(place, item.clone())),
            }
        }
        if self.edited(&edits) == *after {
            edits
        } else {
            vec![ListEdit::Replace(after.clone())]
        }
    }

    fn apply(&mut self, edits: &Self::Edit) {
        for edit in edits {
            match edit {
                ListEdit::Remove(key) => {
                    if let Some(place) = place_of(self, key) {
                        self.remove(place);
                    }
                }
                ListEdit::Insert(place, item) => match place_of(self, &item.key_at(*place)) {
                    Some(held) => self[held] = item.clone(),
                    None => self.insert(self.len().min(*place), item.clone()),
                },
                ListEdit::Change(key, edit) => {
                    if let Some(place) = place_of(self, key) {
                        self[place].apply(edit);
                    }
                }
                ListEdit::Replace(items) => self.clone_from(items),
            }
        }
    }
}
