//! Controls that choose among what is offered.

use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::text::Labelled;

/// The `options` of a [`Select`] or [`Choices`]: each value, with its words.
pub fn options<T: Clone, W: ToString>(
    values: impl IntoIterator<Item = T>,
    words: impl Fn(T) -> W,
) -> Vec<(T, String)> {
    let worded = |value: T| (value.clone(), words(value).to_string());
    values.into_iter().map(worded).collect()
}

/// Like [`options`], with one for none of them first.
pub fn optional<T: Clone, W: ToString>(
    none: &str,
    values: impl IntoIterator<Item = T>,
    words: impl Fn(T) -> W,
) -> Vec<(Option<T>, String)> {
    let some = (options(values, words).into_iter()).map(|(value, words)| (Some(value), words));
    [(None, none.to_owned())].into_iter().chain(some).collect()
}

#[derive(Properties, PartialEq)]
pub struct SelectProps<T: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    pub value: T,
    pub onchange: Callback<T>,
}

/// A drop-down list, for more options than [`Choices`] can show.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let (words, chosen, onchange) = by_place(&props.options, Some(&props.value), &props.onchange);
    select(&props.label, words, chosen.unwrap_or(0), onchange)
}

/// The options' words, the place of the one that is chosen, and how to report a place.
fn by_place<'a, T: Clone + PartialEq + 'static>(
    options: &'a [(T, String)],
    value: Option<&T>,
    onchange: &Callback<T>,
) -> (Vec<&'a str>, Option<usize>, Callback<usize>) {
    let values: Vec<T> = options.iter().map(|(it, _)| it.clone()).collect();
    let chosen = values.iter().position(|it| Some(it) == value);
    let words = options.iter().map(|(_, words)| words.as_str()).collect();
    let onchange = onchange.clone();
    let report = move |place: usize| {
        if let Some(value) = values.get(place) {
            onchange.emit(value.clone());
        }
    };
    (words, chosen, report.into())
}

fn select(label: &AttrValue, words: Vec<&str>, chosen: usize, report: Callback<usize>) -> Html {
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        if let Ok(place) = usize::try_from(select.selected_index()) {
            report.emit(place);
        }
    };
    // `selected` only sets the default, so the chosen option is made afresh to move the choice.
    let options = words.into_iter().enumerate().map(|(place, words)| {
        let selected = place == chosen;
        html! { <option key={format!("{place} {selected}")} {selected}>{ words }</option> }
    });
    html! {
        <Labelled {label}>
            <select key={label.as_str()} {onchange}>{ for options }</select>
        </Labelled>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoicesProps<T: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    pub value: Option<T>,
    pub onchange: Callback<T>,
}

/// One of a few, as a row of buttons.
#[component]
pub fn Choices<T: Clone + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    let (words, chosen, onchange) = by_place(&props.options, props.value.as_ref(), &props.onchange);
    choices(&props.label, words, chosen, onchange)
}

fn choices(
    label: &AttrValue,
    words: Vec<&str>,
    chosen: Option<usize>,
    report: Callback<usize>,
) -> Html {
    html! {
        <ChipGroup {label}>
            for (place, words) in words.into_iter().enumerate() {
                <Chip chosen={chosen == Some(place)} onclick={report.reform(move |_| place)}>
                    { words }
                </Chip>
            }
        </ChipGroup>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChipGroupProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ChipGroup(ChipGroupProps { label, children }: &ChipGroupProps) -> Html {
    html! {
        <fieldset>
            <legend>{ label }</legend>
            <div class="chips">{ children.clone() }</div>
        </fieldset>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChipProps {
    pub chosen: bool,
    pub onclick: Callback<MouseEvent>,
    pub children: Html,
}

/// A button that stays down while it is chosen.
#[component]
pub fn Chip(props: &ChipProps) -> Html {
    html! {
        <button type="button" class="chip" aria-pressed={props.chosen.to_string()}
            onclick={&props.onclick}>
            { props.children.clone() }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let checked = props.checked;
    html! {
        <label class="toggle">
            <input type="checkbox" {checked} onchange={props.onchange.reform(move |_| !checked)} />
            <span>{ &props.label }</span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: AttrValue,
    pub accept: AttrValue,
    pub onchange: Callback<File>,
}

#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let report = props.onchange.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // Emptied, so that choosing the same file again is a change too.
        input.set_value("");
        if let Some(file) = file {
            report.emit(file);
        }
    };
    html! {
        <label class="button">
            <input class="unseen" type="file" accept={&props.accept} {onchange} />
            { &props.label }
        </label>
    }
}
