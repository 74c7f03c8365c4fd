//! The form kit's inputs, tied to a part of a sheet and to the limits that the rules give it.

use std::fmt::Display;

use rules_core::names::capitalised;
use rules_core::tabletop::input::{Limit, check_name, check_note};
use rules_core::tabletop::roster::Id;
use yew::prelude::*;

use super::faults::use_fault;
use crate::widgets::{
    Choice, NumberInput, Part, TextArea, TextInput, Toggle, choosing, optional, options,
};

/// What was last typed, for as long as the value is still the one that it led to.
#[hook]
fn use_typed<T>(value: &T) -> (Option<String>, Callback<(String, T)>)
where
    T: PartialEq + 'static,
{
    let last = use_state(|| None::<(String, T)>);
    let typed = (*last).as_ref().filter(|(_, led_to)| led_to == value);
    (
        typed.map(|(typed, _)| typed.clone()),
        (move |new| last.set(Some(new))).into(),
    )
}

#[derive(Properties, PartialEq)]
pub struct OptionalNumberProps {
    pub label: AttrValue,
    pub limit: Limit,
    /// It keeps its last good value while what is typed cannot be read.
    pub of: Part<Option<i32>>,
    #[prop_or_default]
    pub needed: bool,
}

#[component]
pub fn OptionalNumber(props: &OptionalNumberProps) -> Html {
    let (limit, needed, of) = (props.limit, props.needed, props.of.clone());
    let read = move |typed: &str| match typed.trim() {
        "" if !needed => Ok(None),
        typed => limit.read(typed).map(Some),
    };
    let (typed, note) = use_typed(&*of);
    let value = typed.or(of.map(|it| it.to_string())).unwrap_or_default();
    let error = use_fault(read(&value).err().map(|it| it.to_string()), &value);
    let onchange = move |typed: String| {
        let number = read(&typed).unwrap_or(*of);
        note.emit((typed, number));
        of.setter().emit(number);
    };
    html! { <NumberInput label={&props.label} {value} {error} signed={limit.min < 0} {onchange} /> }
}

#[derive(Properties, PartialEq)]
pub struct NumberProps {
    pub limit: Limit,
    /// In place of the limit's own name.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    pub of: Part<i32>,
    /// The value only stands in for one that must be typed.
    #[prop_or_default]
    pub is_unset: bool,
}

#[component]
pub fn Number(props: &NumberProps) -> Html {
    let is_typed = use_state_eq(|| false);
    let value = Some(*props.of).filter(|_| !props.is_unset || *is_typed);
    let set = props.of.setter();
    let onchange = Callback::from(move |number: Option<i32>| {
        if let Some(number) = number {
            is_typed.set(true);
            set.emit(number);
        }
    });
    let label = props.label.clone().unwrap_or(props.limit.name.into());
    html! {
        <OptionalNumber {label} limit={props.limit} of={Part::new(value, onchange)} needed=true />
    }
}

#[derive(Properties, PartialEq)]
pub struct NameProps {
    #[prop_or(AttrValue::Static("Name"))]
    pub label: AttrValue,
    pub of: Part<String>,
}

#[component]
pub fn Name(NameProps { label, of }: &NameProps) -> Html {
    let (typed, note) = use_typed(&**of);
    let value = typed.unwrap_or_else(|| of.to_string());
    let error = use_fault(
        check_name("A name", &value).err().map(|it| it.to_string()),
        &value,
    );
    let onchange = of.setter().reform(move |typed: String| {
        let name = typed.trim().to_owned();
        note.emit((typed, name.clone()));
        name
    });
    html! { <TextInput {label} {value} {error} {onchange} /> }
}

#[derive(Properties, PartialEq)]
pub struct NoteProps {
    #[prop_or("Notes")]
    pub label: &'static str,
    pub of: Part<String>,
    #[prop_or_default]
    pub is_one_line: bool,
}

#[component]
pub fn Note(
    &NoteProps {
        label,
        ref of,
        is_one_line,
    }: &NoteProps,
) -> Html {
    let error = use_fault(check_note(label, of).err().map(|it| it.to_string()), of);
    html! {
        if is_one_line {
            <TextInput {label} value={of.to_string()} {error} onchange={of.setter()} />
        } else {
            <TextArea {label} value={of.to_string()} {error} onchange={of.setter()} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct TickProps {
    pub label: AttrValue,
    pub of: Part<bool>,
}

#[component]
pub fn Tick(TickProps { label, of }: &TickProps) -> Html {
    html! { <Toggle {label} checked={**of} onchange={of.setter()} /> }
}

/// For a [`Tick`]: whether it is there at all. `fresh` is what it is when first turned on.
pub fn switch<T: Clone + 'static>(of: &Part<Option<T>>, fresh: T) -> Part<bool> {
    let onchange = of
        .setter()
        .reform(move |on: bool| on.then(|| fresh.clone()));
    Part::new(of.is_some(), onchange)
}

#[derive(Properties, PartialEq)]
pub struct TicksProps<T: PartialEq = Id> {
    pub named: Vec<(T, String)>,
    /// Those that are listed here.
    pub of: Part<Vec<T>>,
    /// The list is of those who are not ticked, so that everyone starts ticked.
    #[prop_or_default]
    pub lists_the_rest: bool,
}

#[component]
pub fn Ticks<T: Clone + PartialEq + 'static>(props: &TicksProps<T>) -> Html {
    let tick = |(id, label): (T, String)| {
        let is_listed = props.of.contains(&id);
        let onchange = props.of.edit(move |ids, _| {
            ids.retain(|other| *other != id);
            ids.extend((!is_listed).then(|| id.clone()));
        });
        html! { <Toggle {label} checked={is_listed != props.lists_the_rest} {onchange} /> }
    };
    props.named.iter().cloned().map(tick).collect()
}

/// A unit such as "km" stays as it is.
fn label_of(word: impl Display) -> String {
    match word.to_string() {
        unit if unit.len() <= 2 => unit,
        word => capitalised(&word),
    }
}

/// One of a vocabulary's words.
pub fn one_of<T: Copy + PartialEq + Display + 'static>(all: &[T], of: &Part<T>) -> Choice {
    choosing(options(all.iter().copied(), label_of), **of, of.setter())
}

pub fn one_of_or<T>(none: &str, all: &[T], of: &Part<Option<T>>) -> Choice
where
    T: Copy + PartialEq + Display + 'static,
{
    choosing(
        optional(none, all.iter().copied(), label_of),
        **of,
        of.setter(),
    )
}
