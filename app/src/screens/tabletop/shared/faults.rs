//! Inputs that cannot be read hold back the buttons around them.

use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

use crate::platform::{page, random};

#[derive(Clone, Default, PartialEq)]
pub(super) struct FaultList {
    /// What is wrong with each input, by an id that the input made up.
    faults: BTreeMap<u64, String>,
    /// Whether a button has been tried, before which an empty input is not shown as a fault.
    tried: bool,
}

pub(super) enum FaultAction {
    Set(u64, Option<String>),
    Tried(bool),
}

impl Reducible for FaultList {
    type Action = FaultAction;

    fn reduce(mut self: Rc<Self>, action: FaultAction) -> Rc<Self> {
        let list = Rc::make_mut(&mut self);
        match action {
            FaultAction::Set(input, Some(fault)) => _ = list.faults.insert(input, fault),
            FaultAction::Set(input, None) => _ = list.faults.remove(&input),
            FaultAction::Tried(tried) => list.tried = tried,
        }
        self
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct FaultsHandle(UseReducerHandle<FaultList>);

#[derive(Properties, PartialEq)]
pub struct FaultsProps {
    pub children: Html,
}

/// Its inputs hold back only its own buttons.
#[component]
pub fn Faults(FaultsProps { children }: &FaultsProps) -> Html {
    let context = FaultsHandle(use_reducer_eq(FaultList::default));
    html! {
        <ContextProvider<FaultsHandle> {context}>
            { children.clone() }
        </ContextProvider<FaultsHandle>>
    }
}

#[hook]
pub(super) fn use_faults() -> FaultsHandle {
    use_context().expect("every tabletop screen is inside `Faults`")
}

/// Notes an input's fault, and gives the words to show by it.
#[hook]
pub(super) fn use_fault(fault: Option<String>, typed: &str) -> Option<AttrValue> {
    let FaultsHandle(list) = use_faults();
    let id = *use_memo((), |()| random::number());
    let note = list.dispatcher();
    use_effect_with(fault.clone(), move |fault| {
        note.dispatch(FaultAction::Set(id, fault.clone()));
        move || note.dispatch(FaultAction::Set(id, None))
    });
    let is_begun = !matches!(typed.trim(), "" | "-");
    fault.filter(|_| is_begun || list.tried).map(Into::into)
}

impl FaultsHandle {
    pub fn is_clear(&self) -> bool {
        self.0.faults.is_empty()
    }

    /// Tells whether a button may go ahead. If not, it shows every fault and goes to the first.
    pub fn allow(&self) -> bool {
        self.0.dispatch(FaultAction::Tried(!self.is_clear()));
        if !self.is_clear() {
            page::focus_soon("dialog [aria-invalid], main:not(:has(dialog)) [aria-invalid]");
        }
        self.is_clear()
    }
}
