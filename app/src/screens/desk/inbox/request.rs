//! One request that waits for its verdict.

use rules_core::aon::control::{Offer, Tap};
use rules_core::aon::desk::inbox::{RequestAction, RequestTap};
use yew::prelude::*;

use crate::platform::page;
use crate::store::use_campaign;
use crate::widgets::aon::sharing::{RequestPanel, RequestProps};
use crate::widgets::{Form, TextInput, use_draft};

#[component]
pub fn Unjudged(RequestProps { request }: &RequestProps) -> Html {
    let store = use_campaign();
    // There is one once a swap is being waived, or a newcomer refused.
    let note = use_draft(&format!("waiver/{}", request.id), None::<String>);
    let offers = request.offers(&store);
    let prompted = offers
        .iter()
        .find_map(|it| Some((&it.tap, it.tap.prompt()?)));
    let answers = if let Some(((tap, prompt), typed)) = prompted.zip(note.as_ref()) {
        let tap = RequestTap {
            note: typed.clone(),
            ..tap.clone()
        };
        let checked = tap.checked(&store);
        let error = note.error(&checked);
        let onsubmit = note.submit(checked.ok(), move |tap| store.tap(&tap));
        html! {
            <Form {onsubmit}>
                <TextInput label={prompt.question} value={typed.clone()} {error}
                    onchange={note.edit(|note, typed| *note = Some(typed))} />
                <div class="actions">
                    <button type="button" onclick={note.on_discard()}>{ "Cancel" }</button>
                    <button type="submit" class="primary">{ prompt.confirm }</button>
                </div>
            </Form>
        }
    } else {
        let button = |Offer { tap, label }: Offer<RequestTap>| {
            let (key, class) = match tap.action {
                RequestAction::Refuse => ("R", None),
                RequestAction::Accept => ("A", Some("primary")),
                RequestAction::AcceptAnyway | RequestAction::Waive => ("W", None),
            };
            let onclick = match tap.prompt() {
                Some(_) => note.edit(|note, _| {
                    *note = Some(String::new());
                    page::focus_soon(".request input");
                }),
                None => store.on_tap(tap),
            };
            html! { <button type="button" {class} aria-keyshortcuts={key} {onclick}>{ label }</button> }
        };
        html! { <div class="actions">{ for offers.into_iter().map(button) }</div> }
    };
    html! { <RequestPanel request={request.clone()}>{ answers }</RequestPanel> }
}
