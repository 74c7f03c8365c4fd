//! Inputs that are typed into.

use rules_core::names::undirected;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextInputProps {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub error: Option<AttrValue>,
    /// Which keyboard a phone shows.
    #[prop_or("text")]
    pub inputmode: &'static str,
    pub onchange: Callback<String>,
}

#[component]
pub fn TextInput(props: &TextInputProps) -> Html {
    let typed =
        |event: InputEvent| undirected(event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <Labelled label={&props.label} error={props.error.clone()}>
            <input type="text" autocomplete="off" inputmode={props.inputmode} value={&props.value}
                aria-invalid={props.error.is_some().then_some("true")}
                oninput={props.onchange.reform(typed)} />
        </Labelled>
    }
}

#[derive(Properties, PartialEq)]
pub struct NumberInputProps {
    pub label: AttrValue,
    /// Text, so that what was typed stays as typed beside its error.
    pub value: AttrValue,
    #[prop_or_default]
    pub error: Option<AttrValue>,
    /// Gives a keyboard with a minus, which an iPhone's number pad lacks.
    #[prop_or_default]
    pub signed: bool,
    pub onchange: Callback<String>,
}

#[component]
pub fn NumberInput(props: &NumberInputProps) -> Html {
    html! {
        <TextInput label={&props.label} value={&props.value} error={props.error.clone()}
            inputmode={if props.signed { "text" } else { "numeric" }} onchange={&props.onchange} />
    }
}

#[derive(Properties, PartialEq)]
pub struct SearchInputProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub onchange: Callback<String>,
}

#[component]
pub fn SearchInput(props: &SearchInputProps) -> Html {
    // Enter would save any form that this is in.
    let onkeydown = |key: KeyboardEvent| {
        if key.key() == "Enter" {
            key.prevent_default();
        }
    };
    html! {
        <div {onkeydown}>
            <TextInput label={&props.label} value={&props.value} inputmode="search" onchange={&props.onchange} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextAreaProps {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub error: Option<AttrValue>,
    pub onchange: Callback<String>,
}

#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    let typed = |event: InputEvent| {
        undirected(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    html! {
        <Labelled label={&props.label} error={props.error.clone()}>
            <textarea rows="4" value={&props.value}
                aria-invalid={props.error.is_some().then_some("true")}
                oninput={props.onchange.reform(typed)} />
        </Labelled>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct LabelledProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub error: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub(super) fn Labelled(props: &LabelledProps) -> Html {
    html! {
        <div class="field">
            <label><span>{ undirected(&*props.label) }</span>{ props.children.clone() }</label>
            if let Some(error) = &props.error {
                <p class="error" role="alert">{ undirected(error.as_str()) }</p>
            }
        </div>
    }
}
