//! What has been entered in a form, kept through navigation, reloads and updates.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use rules_core::journal::Folder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::part::Part;
use super::patch::Patch;
use crate::store::{Phone, use_campaign, use_phone};

/// A form's value as of one render, which it dereferences to, and the way to change it.
///
/// Only the parts that were changed are stored. The rest follow the form's starting value, so
/// saving an old draft does not undo what a colleague has edited since.
pub struct Draft<T> {
    shown: Rc<T>,
    kept: Rc<Kept<T>>,
}

struct Kept<T> {
    phone: Phone,
    folder: Folder,
    note: String,
    values: RefCell<Values<T>>,
    redraw: UseForceUpdateHandle,
}

struct Values<T> {
    start: Rc<T>,
    edited: Rc<T>,
    /// The form opened on changes from an earlier visit.
    restored: bool,
    /// It was submitted with something wrong, so its errors are shown.
    refused: bool,
}

/// A draft that belongs to the open campaign. `name` says which form, and for whom.
#[hook]
pub fn use_draft<T>(name: &str, start: T) -> Draft<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let folder = use_campaign().book().folder().clone();
    use_draft_in(folder, name, start)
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
    let kept = use_memo(format!("draft/{name}"), |note| {
        let patch: Option<Patch> = folder.note(note);
        let edited = patch.and_then(|patch| patch.laid_over(&*start));
        let values = Values {
            restored: edited.as_ref().is_some_and(|edited| *edited != *start),
            edited: edited.map_or_else(|| start.clone(), Rc::new),
            start: start.clone(),
            refused: false,
        };
        Kept {
            phone,
            folder,
            note: note.clone(),
            values: RefCell::new(values),
            redraw,
        }
    });
    let shown = kept.values.borrow_mut().follow(start);
    Draft { shown, kept }
}

impl<T: PartialEq + Serialize + DeserializeOwned> Values<T> {
    fn follow(&mut self, start: Rc<T>) -> Rc<T> {
        if start != self.start {
            let edited = Patch::between(&*self.start, &*self.edited).laid_over(&*start);
            self.edited = edited.map_or_else(|| self.edited.clone(), Rc::new);
            self.start = start;
        }
        self.edited.clone()
    }
}

impl<T: Clone + Serialize + 'static> Draft<T> {
    pub fn update(&self, change: impl FnOnce(&mut T)) {
        let mut edited = T::clone(&self.kept.values.borrow().edited);
        change(&mut edited);
        let mut values = self.kept.values.borrow_mut();
        let patch = Patch::between(&*values.start, &edited);
        values.edited = Rc::new(edited);
        drop(values);
        if patch.is_empty() {
            self.kept.folder.remove_note(&self.kept.note);
        } else {
            self.kept.folder.keep_note(&self.kept.note, &patch);
        }
        self.kept.phone.check_storage();
        self.kept.redraw.force_update();
    }

    /// An input's `onchange`: `draft.edit(|form, name| form.name = name)`.
    pub fn edit<V>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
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
            Some(checked) => {
                save(checked);
                draft.discard();
            }
            None => draft.refuse(),
        })
    }

    /// Makes the form show its errors.
    pub fn refuse(&self) {
        self.kept.values.borrow_mut().refused = true;
        self.update(|_| {});
    }

    pub fn was_refused(&self) -> bool {
        self.kept.values.borrow().refused
    }

    /// An input's `error`, which waits until the form has been submitted.
    pub fn error<V, E: ToString>(&self, checked: &Result<V, E>) -> Option<AttrValue> {
        let error = checked.as_ref().err().filter(|_| self.was_refused())?;
        Some(error.to_string().into())
    }

    /// Goes back to the starting value. A form does this once it has been saved.
    pub fn discard(&self) {
        let start = self.kept.values.borrow().start.clone();
        self.kept.values.borrow_mut().restored = false;
        self.kept.values.borrow_mut().refused = false;
        self.update(|edited| *edited = T::clone(&start));
    }

    /// For [`KeptDraft`]: the way to discard it, if it comes from an earlier visit.
    pub fn restored(&self) -> Option<Callback<MouseEvent>> {
        let restored = self.kept.values.borrow().restored;
        restored.then(|| self.on_discard())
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
        }
    }
}

impl<T> PartialEq for Draft<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shown, &other.shown)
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
