//! One request that waits for its verdict.

use rules_core::aon::campaign::Fact;
use rules_core::aon::desk::NoteError;
use rules_core::aon::desk::inbox::Acceptance;
use rules_core::aon::membership::{Request, Wish};
use rules_core::aon::skills::words;
use rules_core::limits::checked_note;
use yew::prelude::*;

use crate::platform::page;
use crate::store::{Aon, use_campaign};
use crate::widgets::{Form, TextField, use_draft};

#[derive(Properties, PartialEq)]
pub struct RequestProps {
    pub request: Request,
}

#[component]
pub fn Unjudged(RequestProps { request }: &RequestProps) -> Html {
    let store = use_campaign();
    // There is one once a swap is being waived, or a newcomer refused.
    let note = use_draft(&format!("waiver/{}", request.id), None::<String>);
    let lasting = match &request.wish {
        Wish::Swap(swap) => {
            words::consequences(&store.catalogue, &store.check_swap(request.who, swap))
        }
        _ => Vec::new(),
    };
    let (acceptance, is_newcomer) = (
        request.acceptance(&store),
        matches!(request.wish, Wish::Join { .. }),
    );
    let (accepted, refused) = (request.clone(), request.clone());
    let accept = store.callback(move |store, note: String| {
        tell(
            store,
            "Accepted",
            &accepted,
            accepted.accepted(&store.latest(), &note),
        );
    });
    let refuse = store.callback(move |store, reason: String| {
        tell(
            store,
            "Refused",
            &refused,
            refused.refused(&store.latest(), &reason),
        );
    });
    let ask_why = note.edit(|note, _| {
        *note = Some(String::new());
        page::focus_soon(".request input");
    });
    let noting = note
        .as_ref()
        .filter(|_| is_newcomer || acceptance == Acceptance::WithWaiver);
    let answers = if let Some(typed) = noting {
        let (label, confirm, checked, act) = if is_newcomer {
            let checked = checked_note(typed.trim()).map_err(|it| it.to_string());
            (
                "Why not? The player will read this",
                "Refuse this character",
                checked,
                refuse,
            )
        } else {
            let checked = NoteError::check_waiver(typed).map_err(|it| it.to_string());
            (
                "Why it is allowed",
                "Accept with this note",
                checked,
                accept,
            )
        };
        let error = note.error(&checked);
        html! {
            <Form onsubmit={note.submit(checked.ok().map(String::from), move |note| act.emit(note))}>
                <TextField {label} value={typed.clone()} {error}
                    onchange={note.edit(|note, typed| *note = Some(typed))} />
                <div class="actions">
                    <button type="button" onclick={note.on_discard()}>{ "Cancel" }</button>
                    <button type="submit" class="primary">{ confirm }</button>
                </div>
            </Form>
        }
    } else {
        let (accept, refuse) = (
            accept.reform(|_| String::new()),
            refuse.reform(|_| String::new()),
        );
        let refuse = if is_newcomer { ask_why.clone() } else { refuse };
        let other = match acceptance {
            Acceptance::Legal => Some(("Accept", "A", accept)),
            Acceptance::Anyway => Some(("Accept anyway", "W", accept)),
            Acceptance::WithWaiver => Some(("Waive", "W", ask_why)),
            Acceptance::WithAnswer | Acceptance::Impossible => None,
        };
        html! {
            <div class="actions">
                <button type="button" aria-keyshortcuts="R" onclick={refuse}>{ "Refuse" }</button>
                if let Some((label, key, onclick)) = other {
                    <button type="button" class={(key == "A").then_some("primary")}
                        aria-keyshortcuts={key} {onclick}>{ label }</button>
                }
            </div>
        }
    };
    request_card(&store, request, lasting, answers)
}

/// Who asks for what, what would last, what stands against it, and then the ways to answer.
pub fn request_card(
    store: &Aon,
    request: &Request,
    lasting: Vec<(&'static str, String)>,
    answers: Html,
) -> Html {
    html! {
        <article class="card stack request queued" tabindex="-1">
            <h3>{ request.name_in(store) }</h3>
            <p>{ request.words(store) }</p>
            for (kind, what) in lasting {
                <p class="hint">{ format!("{kind}: {what}") }</p>
            }
            for objection in request.objections(store) {
                <p class="error">{ objection.words(store) }</p>
            }
            { answers }
        </article>
    }
}

pub fn tell(store: &Aon, verdict: &str, request: &Request, facts: Vec<Fact>) {
    store.tell(facts, format!("{verdict} for {}.", request.name_in(store)));
}
