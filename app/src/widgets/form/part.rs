//! One part of a form's value, for the component that edits it.

use std::ops::Deref;

use yew::prelude::*;

/// What an input does to a value, given what was entered.
pub(super) type Edit<T, V> = Box<dyn Fn(&mut T, V)>;

/// A value as of one render, which it dereferences to, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct Part<T> {
    value: T,
    onchange: Callback<T>,
}

impl<T: Clone + 'static> Part<T> {
    pub fn new(value: T, onchange: Callback<T>) -> Self {
        Self { value, onchange }
    }

    /// For a choice that is not worth a draft.
    pub fn of_state(state: UseStateHandle<T>) -> Self {
        Self::new((*state).clone(), (move |new| state.set(new)).into())
    }

    /// An input's `onchange`: `part.edit(|skill, name| skill.name = name)`.
    pub fn edit<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        self.edit_by(Box::new(change))
    }

    /// Compiled once for each pair of types, and not for each input.
    fn edit_by<V: 'static>(&self, change: Edit<T, V>) -> Callback<V> {
        let value = self.value.clone();
        self.onchange.reform(move |new| {
            let mut edited = value.clone();
            change(&mut edited, new);
            edited
        })
    }

    /// The `onchange` of an input for all of it.
    pub fn setter(&self) -> Callback<T> {
        self.onchange.clone()
    }

    /// A part of this part: `skill.part(|it| &mut it.grants)`.
    pub fn part<F: Clone + 'static>(&self, pick: impl Fn(&mut T) -> &mut F + 'static) -> Part<F> {
        self.part_by(Box::new(pick))
    }

    fn part_by<F: Clone + 'static>(&self, pick: Box<dyn Fn(&mut T) -> &mut F>) -> Part<F> {
        let value = pick(&mut self.value.clone()).clone();
        Part::new(value, self.edit(move |whole, new| *pick(whole) = new))
    }
}

impl<T: Clone + 'static> Part<Option<T>> {
    pub fn if_some(&self) -> Option<Part<T>> {
        Some(Part::new(self.value.clone()?, self.onchange.reform(Some)))
    }
}

impl<T> Deref for Part<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Clone> yew::html::ImplicitClone for Part<T> {}

/// For a component that edits one part, and needs nothing else.
#[derive(Properties, PartialEq)]
pub struct PartProps<T: PartialEq> {
    pub of: Part<T>,
}
