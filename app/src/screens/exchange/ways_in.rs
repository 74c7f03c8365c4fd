//! The ways in: camera, photo, file and pasted text.

use rules_core::exchange::Reading;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::scanner::{Heard, Viewfinder};
use super::sharing::use_sharing;
use super::taking_in::{read, take};
use crate::platform::files;
use crate::store::use_campaigns;
use crate::widgets::{Alert, FileButton, Form, TextArea};

#[derive(Properties, PartialEq)]
pub struct WaysInProps {
    pub scan_label: &'static str,
    #[prop_or("Or paste the text")]
    pub paste_label: &'static str,
    #[prop_or_default]
    pub scanning: bool,
    /// Puts file and paste out of the way of what follows.
    #[prop_or_default]
    pub folded: bool,
}

#[component]
pub fn WaysIn(props: &WaysInProps) -> Html {
    let (sharing, campaigns) = (use_sharing(), use_campaigns());
    let is_scanning = use_state(|| props.scanning);
    // No draft: a paste can be far larger than the phone's storage.
    let pasted = use_state(AttrValue::default);
    let problem = use_state(|| None::<String>);
    let onread = Callback::from({
        let (pasted, problem) = (pasted.setter(), problem.setter());
        move |(reading, ahead): (Result<Reading, String>, _)| {
            let taken = reading.and_then(|reading| take(reading, ahead, &sharing, &campaigns));
            if taken.is_ok() {
                pasted.set(AttrValue::default());
            }
            problem.set(taken.err());
        }
    });

    let text = (*pasted).clone();
    let onsubmit = onread.reform(move |()| (read(&text), None));
    let onheard = onread.reform(|(message, ahead): Heard| {
        let mut reading = Reading::default();
        reading.messages.push(message);
        (Ok(reading), ahead)
    });
    let onfile = move |file: File| {
        let onread = onread.clone();
        spawn_local(async move {
            let text = files::read_text(&file).await;
            onread.emit((text.and_then(|text| read(&text)), None));
        });
    };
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
            <button type="button" class={(!camera).then_some("primary")}
                onclick={move |_| is_scanning.set(!camera)}>
                { if camera { "Stop the camera" } else { props.scan_label } }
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
