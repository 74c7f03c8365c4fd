//! The ways in: camera, photo, file and pasted text.

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::scanner::{Heard, Viewfinder};
use crate::platform::files;
use crate::store::{Sharing, use_sharing};
use crate::widgets::{Alert, FileButton, Form, Notice, TextArea};

#[derive(Properties, PartialEq)]
pub struct WaysInProps {
    pub scan_label: &'static str,
    #[prop_or("Or paste the text")]
    pub paste_label: &'static str,
    #[prop_or_default]
    pub scanning: bool,
    /// Puts these out of the way of what follows, which has the main action.
    #[prop_or_default]
    pub folded: bool,
}

#[component]
pub fn WaysIn(props: &WaysInProps) -> Html {
    let sharing = use_sharing();
    let is_scanning = use_state(|| props.scanning);
    // No draft: a paste can be far larger than the phone's storage.
    let pasted = use_state(AttrValue::default);
    let problem = use_state(|| None::<String>);
    let onread = Callback::from({
        let (pasted, problem) = (pasted.setter(), problem.setter());
        move |why_not: Option<String>| {
            if why_not.is_none() {
                pasted.set(AttrValue::default());
            }
            problem.set(why_not);
        }
    });
    let onfile = on_file(&sharing, onread.clone());
    let onsubmit = onread.reform({
        let (sharing, text) = (sharing.clone(), (*pasted).clone());
        move |()| sharing.read(&text).err().map(|why| why.to_string())
    });
    let onheard = onread.reform(move |(message, ahead): Heard| {
        sharing
            .hear(message, ahead)
            .err()
            .map(|why| why.to_string())
    });
    let others = html! {
        <div class="stack">
            <FileButton label="Open a file" accept="" onchange={onfile} />
            <Form {onsubmit}>
                <TextArea label={props.paste_label} value={(*pasted).clone()}
                    onchange={move |text: String| pasted.set(text.into())} />
                <button type="submit">{ "Read the text" }</button>
            </Form>
        </div>
    };
    let camera = *is_scanning;
    html! {
        <div class="stack">
            <button type="button" class={(!camera && !props.folded).then_some("primary")}
                onclick={move |_| is_scanning.set(!camera)}>
                { if camera { "Close the scanner" } else { props.scan_label } }
            </button>
            <Viewfinder {camera} {onheard} />
            if let Some(words) = (*problem).clone() {
                <Alert {words} />
            }
            if props.folded {
                <details><summary>{ "Paste or open a file" }</summary>{ others }</details>
            } else {
                { others }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OpenFileProps {
    pub label: AttrValue,
}

/// A button that goes straight to the file picker.
#[component]
pub fn OpenFile(OpenFileProps { label }: &OpenFileProps) -> Html {
    let (sharing, problem) = (use_sharing(), use_state(|| None::<String>));
    let onchange = on_file(&sharing, problem.setter().into());
    html! {
        <>
            <FileButton {label} accept="" {onchange} />
            if let Some(words) = (*problem).clone() {
                <Alert {words} />
            }
        </>
    }
}

/// `onread` is told why the file was of no use, if it was not.
fn on_file(sharing: &Sharing, onread: Callback<Option<String>>) -> Callback<File> {
    let sharing = sharing.clone();
    Callback::from(move |file: File| {
        let (sharing, onread) = (sharing.clone(), onread.clone());
        spawn_local(async move {
            let text = files::read_text(&file).await;
            let read = text.and_then(|text| sharing.read(&text).map_err(|why| why.to_string()));
            onread.emit(read.err());
        });
    })
}

/// What became of the last scan or paste.
#[component]
pub fn IntakeNotices() -> Html {
    let sharing = use_sharing();
    html! {
        <>
            if let Some(intake) = sharing.opening.intake() {
                <Notice words={intake.to_string()} />
            }
            if let Some(words) = sharing.opening.unread() {
                <Alert words={words.to_owned()} />
            }
        </>
    }
}
