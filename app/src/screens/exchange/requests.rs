//! Players' requests: scanning a queue of phones or a chat, and judging what they ask.

use rules_core::aon::campaign::{Fact, NoteError};
use rules_core::aon::words;
use rules_core::counting::counted;
use rules_core::exchange::{Acceptance, Intake, Request, Wish, accept_all_legal, requests};
use yew::prelude::*;

use super::page::Page;
use super::sharing::{SharingAction, use_sharing};
use super::verdicts::Verdict;
use super::ways_in::WaysIn;
use crate::routes::{ShareRoute, WeekRoute};
use crate::screens::desk::WaitingSwap;
use crate::store::{Aon, use_campaign};
use crate::widgets::{Alert, Form, Link, Notice, RowWords, Section, TextField, use_draft};

#[component]
pub fn Requests() -> Html {
    let store = use_campaign();
    let all = use_memo(store.revision(), |_| requests(&store.book()));
    let sharing = use_sharing();
    use_effect_with(sharing.dispatcher(), |sharing| {
        let sharing = sharing.clone();
        move || sharing.dispatch(SharingAction::LeftTheDesk)
    });
    let (mut waiting, mut judged, mut legal) = (Vec::new(), Vec::new(), 0);
    for request in all.iter() {
        let (key, who) = (request.id.0, request.who);
        if let Some(swap) = request.first_swap(&store) {
            legal += usize::from(store.check_swap(who, swap).is_legal());
            waiting.push(html! { <WaitingSwap {key} {who} /> });
        } else if let Some(accepted) = store.desk.answer_to(request.id) {
            judged.push(html! {
                <li class="row wraps">
                    <RowWords title={request.name_in(&store)} detail={request.words(&store)} />
                    <Verdict {accepted} />
                    if !request.has_anothers_id(&store) {
                        <Link class="button" to={ShareRoute::Card { who }}>{ "Card" }</Link>
                    }
                </li>
            });
        } else {
            legal += usize::from(request.acceptance(&store) == Acceptance::Legal);
            waiting.push(html! { <Unjudged {key} request={request.clone()} /> });
        }
    }
    let accept_all = store.on(|store| {
        let (count, ids) = store.change(accept_all_legal);
        store.offer_undo(
            format!("Accepted {}.", counted(count, "request", "requests")),
            ids,
        );
    });
    html! {
        <Page title="Players' requests" back={WeekRoute::Desk}>
            <div class="columns">
                <div class="stack">
                    <IntakeNotices />
                    <WaysIn scan_label="Scan phones" paste_label="Or paste a whole chat"
                        folded={!waiting.is_empty()} />
                </div>
                <div class="stack">
                    if !waiting.is_empty() {
                        <Section title="Waiting">
                            { for waiting }
                            if legal > 1 {
                                <button type="button" class="wide" onclick={accept_all}>
                                    { "Accept all that are legal" }
                                </button>
                            }
                        </Section>
                    }
                    if !judged.is_empty() {
                        <Section title="Judged">
                            <ul class="rows">{ for judged.into_iter().rev() }</ul>
                        </Section>
                    }
                </div>
            </div>
        </Page>
    }
}

/// What became of the last scan or paste.
#[component]
pub fn IntakeNotices() -> Html {
    let sharing = use_sharing();
    html! {
        <>
            if let Some(intake) = &sharing.intake {
                <Notice words={intake_words(intake)} />
            }
            if let Some(words) = sharing.unread.clone() {
                <Alert {words} />
            }
        </>
    }
}

fn intake_words(intake: &Intake) -> String {
    let mut words = match intake.new.as_slice() {
        [] => "No new requests.".into(),
        [name] => format!("Got {name}'s request."),
        all => format!("Got {} requests.", all.len()),
    };
    let left_out = [
        (intake.known, "seen before"),
        (intake.other_campaign, "for another campaign"),
        (intake.stale, "weeks old"),
        (intake.no_room, "left out until some are judged"),
    ];
    for (count, why) in left_out.into_iter().filter(|(count, _)| *count > 0) {
        words.push_str(&format!(" {} {why}.", counted(count, "was", "were")));
    }
    words
}

#[derive(Properties, PartialEq)]
struct RequestProps {
    request: Request,
}

#[component]
fn Unjudged(RequestProps { request }: &RequestProps) -> Html {
    let store = use_campaign();
    // There is one once Waive has been tapped.
    let note = use_draft(&format!("waiver/{}", request.id), None::<String>);
    let lasting = match &request.wish {
        Wish::Swap(swap) => {
            words::consequences(&store.catalogue, &store.check_swap(request.who, swap))
        }
        Wish::Join { .. } | Wish::Breach(_) => Vec::new(),
    };
    let acceptance = request.acceptance(&store);
    let (accepted, refused) = (request.clone(), request.clone());
    let accept = store.callback(move |store, note: String| {
        tell(
            store,
            "Accepted",
            &accepted,
            accepted.accepted(&store.latest(), &note),
        );
    });
    let refuse =
        store.on(move |store| tell(store, "Refused", &refused, refused.refused(&store.latest())));
    let waiver = note
        .as_ref()
        .filter(|_| acceptance == Acceptance::WithWaiver)
        .map(|typed| {
            let (checked, accept) = (
                NoteError::check_waiver(typed).map(String::from),
                accept.clone(),
            );
            let error = note.error(&checked);
            html! {
                <Form onsubmit={note.submit(checked.ok(), move |note| accept.emit(note))}>
                    <TextField label="Why it is allowed" value={typed.clone()} {error}
                        onchange={note.edit(|note, typed| *note = Some(typed))} />
                    <button type="submit" class="primary">{ "Accept with this note" }</button>
                </Form>
            }
        });
    let accept = accept.reform(|_| String::new());
    html! {
        <article class="card stack request">
            <h3>{ request.name_in(&store) }</h3>
            <p>{ request.words(&store) }</p>
            for (kind, what) in lasting {
                <p class="hint">{ format!("{kind}: {what}") }</p>
            }
            for objection in request.objections(&store) {
                <p class="error">{ objection.words(&store) }</p>
            }
            { waiver }
            <div class="actions">
                <button type="button" onclick={refuse}>{ "Refuse" }</button>
                if acceptance == Acceptance::Legal {
                    <button type="button" class="primary" onclick={accept}>{ "Accept" }</button>
                } else if acceptance == Acceptance::Anyway {
                    <button type="button" onclick={accept}>{ "Accept anyway" }</button>
                } else if acceptance == Acceptance::WithWaiver && note.is_none() {
                    <button type="button"
                        onclick={note.edit(|note, _| *note = Some(String::new()))}>
                        { "Waive" }
                    </button>
                }
            </div>
        </article>
    }
}

fn tell(store: &Aon, verdict: &str, request: &Request, facts: Vec<Fact>) {
    store.tell(facts, format!("{verdict} for {}.", request.name_in(store)));
}
