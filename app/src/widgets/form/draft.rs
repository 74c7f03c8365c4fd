//! What has been entered in a form, kept through navigation, reloads and updates.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use rules_core::drafts::Editing;
use rules_core::journal::Folder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::clashes::{Clashes, focus_clashes};
use super::part::{Edit, Part};
use crate::store::{Phone, use_campaign, use_phone};

/// A form's value as of one render, which it dereferences to, and the way to change it.
pub struct Draft<T> {
    shown: Rc<T>,
    kept: Rc<Kept<T>>,
    /// Only [`use_edit`] looks for them.
    clashes: Rc<[String]>,
}

struct Kept<T> {
    phone: Phone,
    editing: RefCell<Editing<T>>,
    /// The form opened on changes from an earlier visit.
    restored: Cell<bool>,
    /// It was submitted with something wrong, so its errors are shown.
    refused: Cell<bool>,
    redraw: UseForceUpdateHandle,
}

/// A draft that belongs to the open campaign. `name` says which form, and for whom.
#[hook]
pub fn use_draft<T>(name: &str, start: T) -> Draft<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let folder = use_campaign().book().club_folder().clone();
    use_draft_in(folder, name, start)
}

/// A draft of something saved, which a colleague may edit meanwhile. Its form must show
/// [`Draft::clashes`], since it cannot be submitted while there are any.
#[hook]
pub fn use_edit<T>(name: &str, saved: T) -> Draft<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let draft = use_draft(name, saved);
    let clashes = draft.kept.editing.borrow().clashes().into();
    Draft { clashes, ..draft }
}

/// A draft that belongs to no campaign.
#[hook]
pub fn use_phone_draft<T>(name: &str, start: T) -> Draft<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let folder = use_phone().storage().phone();
    use_draft_in(folder, name, start)
}

#[hook]
fn use_draft_in<T>(folder: Folder, name: &str, start: T) -> Draft<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let (phone, redraw) = (use_phone(), use_force_update());
    let start = Rc::new(start);
    let kept = use_memo(name.to_owned(), |name| {
        let editing = Editing::open(folder, name, start.clone());
        Kept {
            phone,
            restored: editing.is_changed().into(),
            refused: false.into(),
            editing: editing.into(),
            redraw,
        }
    });
    kept.editing.borrow_mut().follow(start);
    let shown = kept.editing.borrow().value().clone();
    Draft {
        shown,
        kept,
        clashes: Rc::default(),
    }
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + 'static> Draft<T> {
    pub fn update(&self, change: impl FnOnce(&mut T)) {
        let mut edited = T::clone(self.kept.editing.borrow().value());
        change(&mut edited);
        self.change(|editing| editing.set(edited));
    }

    fn change(&self, change: impl FnOnce(&mut Editing<T>)) {
        change(&mut self.kept.editing.borrow_mut());
        self.kept.phone.check_storage();
        self.kept.redraw.force_update();
    }

    pub fn has_clashes(&self) -> bool {
        !self.clashes.is_empty()
    }

    /// Shows what a colleague has since put in the parts that were changed here, and asks which stands.
    pub fn clashes(&self) -> Html {
        let settle = |way: fn(&mut Editing<T>)| {
            let draft = self.clone();
            Callback::from(move |_: MouseEvent| draft.change(way))
        };
        html! {
            if self.has_clashes() {
                <Clashes lines={self.clashes.clone()} onmine={settle(Editing::keep_mine)}
                    ontheirs={settle(Editing::use_theirs)} />
            }
        }
    }

    /// An input's `onchange`: `draft.edit(|form, name| form.name = name)`.
    pub fn edit<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        self.edit_by(Box::new(change))
    }

    /// Compiled once for each pair of types, and not for each input.
    fn edit_by<V: 'static>(&self, change: Edit<T, V>) -> Callback<V> {
        let draft = self.clone();
        Callback::from(move |value| draft.update(|edited| change(edited, value)))
    }

    /// All of it, for a component that edits a [`Part`].
    pub fn whole(&self) -> Part<T> {
        Part::new(T::clone(self), self.edit(|edited, new| *edited = new))
    }

    /// A form's `onsubmit`. `checked` is what the draft amounts to if nothing is wrong with it:
    /// that is saved and the draft discarded. Otherwise the form begins to show its errors.
    pub fn submit<V: Clone + 'static>(
        &self,
        checked: Option<V>,
        save: impl Fn(V) + 'static,
    ) -> Callback<()> {
        let draft = self.clone();
        Callback::from(move |()| match checked.clone() {
            Some(checked) if !draft.has_clashes() => {
                save(checked);
                draft.discard();
            }
            _ => draft.refuse(),
        })
    }

    /// Makes the form show its errors.
    pub fn refuse(&self) {
        self.kept.refused.set(true);
        self.kept.redraw.force_update();
        focus_clashes();
    }

    pub fn was_refused(&self) -> bool {
        self.kept.refused.get()
    }

    /// An input's `error`, which waits until the form has been submitted.
    pub fn error<V, E: ToString>(&self, checked: &Result<V, E>) -> Option<AttrValue> {
        let error = checked.as_ref().err().filter(|_| self.was_refused())?;
        Some(error.to_string().into())
    }

    /// Goes back to the starting value. A form does this once it has been saved.
    pub fn discard(&self) {
        self.kept.restored.set(false);
        self.kept.refused.set(false);
        self.change(Editing::discard);
    }

    /// For [`KeptDraft`]: the way to discard it, if it comes from an earlier visit.
    pub fn restored(&self) -> Option<Callback<MouseEvent>> {
        self.kept.restored.get().then(|| self.on_discard())
    }

    pub fn on_discard<E>(&self) -> Callback<E> {
        let draft = self.clone();
        Callback::from(move |_| draft.discard())
    }
}

impl<T> Clone for Draft<T> {
    fn clone(&self) -> Self {
        Self {
            shown: self.shown.clone(),
            kept: self.kept.clone(),
            clashes: self.clashes.clone(),
        }
    }
}

impl<T> PartialEq for Draft<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shown, &other.shown) && self.clashes == other.clashes
    }
}

impl<T> yew::html::ImplicitClone for Draft<T> {}

impl<T> Deref for Draft<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.shown
    }
}

#[derive(Properties, PartialEq)]
pub struct KeptDraftProps {
    /// From [`Draft::restored`].
    pub ondiscard: Option<Callback<MouseEvent>>,
}

/// Says that a form is showing what was entered on an earlier visit.
#[component]
pub fn KeptDraft(KeptDraftProps { ondiscard }: &KeptDraftProps) -> Html {
    html! {
        if let Some(onclick) = ondiscard {
            <div class="notice slim" role="status">
                <p>{ "This is your unsaved draft." }</p>
                <button type="button" {onclick}>{ "Discard" }</button>
            </div>
        }
    }
}
