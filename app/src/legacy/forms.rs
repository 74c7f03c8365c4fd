//! Labelled inputs. An error stands by its field, and is announced with it.

use std::rc::Rc;

use web_sys::{File, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::layout::{chip, tag, text};

/// A callback that changes one part of a component's state: `edit(&form, |form, name| ...)`.
pub fn edit<T: Clone + 'static, V: 'static>(
    state: &UseStateHandle<T>,
    change: impl Fn(&mut T, V) + 'static,
) -> Callback<V> {
    edit_shared(state, Rc::new(change))
}

type Change<T, V> = Rc<dyn Fn(&mut T, V)>;

#[inline(never)]
fn edit_shared<T: Clone + 'static, V: 'static>(
    state: &UseStateHandle<T>,
    change: Change<T, V>,
) -> Callback<V> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut next = (*state).clone();
        change(&mut next, value);
        state.set(next);
    })
}

/// Enter in a field submits it, as does its [`submit`] button.
pub fn form(onsubmit: Callback<()>, children: Vec<Html>) -> Html {
    let onsubmit = onsubmit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="stack" novalidate=true {onsubmit}>{ for children }</form> }
}

pub fn submit(label: &str) -> Html {
    html! { <button type="submit" class="primary">{ label }</button> }
}

pub fn text_field(label: &str, value: &str, error: Option<&str>, on: Callback<String>) -> Html {
    input_field(label, value, error, "text", on)
}

/// Holds text, so that what was typed stays as typed beside its error. `signed` gives a keyboard
/// with a minus, which an iPhone's number pad lacks.
pub fn number_field(
    label: &str,
    value: &str,
    error: Option<&str>,
    signed: bool,
    on: Callback<String>,
) -> Html {
    input_field(
        label,
        value,
        error,
        if signed { "text" } else { "numeric" },
        on,
    )
}

pub fn search_field(label: &str, value: &str, on: Callback<String>) -> Html {
    input_field(label, value, None, "search", on)
}

pub fn text_area(label: &str, value: &str, error: Option<&str>, on: Callback<String>) -> Html {
    let oninput =
        on.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let invalid = error.map(|_| "true");
    let area =
        html! { <textarea rows="4" value={value.to_owned()} aria-invalid={invalid} {oninput} /> };
    labelled(label, area, error)
}

/// A drop-down list, for more options than [`choices`] can show.
pub fn select_field(label: &str, options: &[&str], chosen: usize, on: Callback<usize>) -> Html {
    let onchange = on.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    });
    // `selected` only sets the default, so the chosen option is made afresh to move the choice.
    let options = options.iter().enumerate().map(|(index, option)| {
        let selected = index == chosen;
        html! { <option key={index * 2 + usize::from(selected)} {selected}>{ *option }</option> }
    });
    labelled(
        label,
        html! { <select key={label} {onchange}>{ for options }</select> },
        None,
    )
}

/// One of a few, as a row of buttons.
pub fn choices(label: &str, options: &[&str], chosen: Option<usize>, on: Callback<usize>) -> Html {
    let chips = options.iter().enumerate();
    let chips = chips.map(|(at, option)| chip(option, chosen == Some(at), on.reform(move |_| at)));
    group(label, chips.collect())
}

/// A labelled row of [`chip`]s.
pub fn group(label: &str, chips: Vec<Html>) -> Html {
    tag(
        "fieldset",
        "",
        vec![text("legend", "", label), tag("div", "chips", chips)],
    )
}

pub fn toggle(label: &str, checked: bool, on: Callback<bool>) -> Html {
    let onchange = on.reform(move |_| !checked);
    let tick = html! { <input type="checkbox" {checked} {onchange} /> };
    tag("label", "toggle", vec![tick, text("span", "", label)])
}

pub fn file_button(label: &str, accept: &'static str, on: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // Emptied, so that choosing the same file again is a change too.
        input.set_value("");
        file.into_iter().for_each(|file| on.emit(file));
    };
    let input = html! { <input class="unseen" type="file" {accept} {onchange} /> };
    tag("label", "button", vec![input, label.into()])
}

#[inline(never)]
fn input_field(
    label: &str,
    value: &str,
    error: Option<&str>,
    inputmode: &'static str,
    on: Callback<String>,
) -> Html {
    let oninput =
        on.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let (value, invalid) = (value.to_owned(), error.map(|_| "true"));
    let input = html! {
        <input type="text" autocomplete="off" {inputmode} {value} aria-invalid={invalid} {oninput} />
    };
    labelled(label, input, error)
}

fn labelled(label: &str, input: Html, error: Option<&str>) -> Html {
    let error = error.map(|error| html! { <p class="error" role="alert">{ error }</p> });
    let label = tag("label", "", vec![text("span", "", label), input]);
    tag("div", "field", vec![label, error.unwrap_or_default()])
}
