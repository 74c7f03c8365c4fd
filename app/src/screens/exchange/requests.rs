//! Players' requests: scanning a queue of phones or a chat, and judging what they ask.

use rules_core::aon::desk::inbox::{Acceptance, Intake, accept_all_legal, requests};
use rules_core::aon::membership::Wish;
use rules_core::counting::counted;
use yew::prelude::*;

use super::downtime::DowntimeToAnswer;
use super::page::Page;
use super::request::Unjudged;
use super::sharing::{SharingAction, use_sharing};
use super::verdicts::Verdict;
use super::ways_in::WaysIn;
use crate::routes::{ShareRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::WaitingSwap;
use crate::widgets::{Alert, Link, Notice, RowWords, Section, queue_keys};

#[component]
pub fn Requests() -> Html {
    let store = use_campaign();
    let all = use_memo(store.revision(), |_| requests(&store.book()));
    let sharing = use_sharing();
    use_effect_with(sharing.dispatcher(), |sharing| {
        let sharing = sharing.clone();
        move || sharing.dispatch(SharingAction::LeftTheDesk)
    });
    let (mut waiting, mut downtime, mut judged, mut legal) =
        (Vec::new(), Vec::new(), Vec::new(), 0);
    for request in all.iter() {
        let (key, who) = (request.id.0, request.who);
        if let Some(swap) = request.first_swap(&store) {
            legal += usize::from(store.check_swap(who, swap).is_legal());
            waiting.push(html! { <WaitingSwap {key} {who} /> });
        } else if let Some(accepted) = store.desk.answer_to(request.id) {
            let next = match request.wish {
                Wish::Join { .. } if !accepted => Some((
                    "Tell them",
                    ShareRoute::Verdict {
                        request: request.id,
                    },
                )),
                Wish::Join { .. } if store.holds_keys() => {
                    Some(("Invite", ShareRoute::Invitation { who }))
                }
                _ => store
                    .character(who)
                    .map(|_| ("Card", ShareRoute::Card { who })),
            };
            judged.push(html! {
                <li class="row wraps">
                    <RowWords title={request.name_in(&store)} detail={request.words(&store)} />
                    <Verdict {accepted} />
                    if let Some((label, to)) = next {
                        <Link class="button" {to}>{ label }</Link>
                    }
                </li>
            });
        } else if let Wish::Downtime(_) = request.wish {
            downtime.push(html! { <DowntimeToAnswer {key} request={request.clone()} /> });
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
            <p class="hint">{ format!("At the desk of {}, week {}.", store.name, store.week) }</p>
            <div class="columns">
                <div class="stack">
                    <IntakeNotices />
                    <WaysIn scan_label="Scan phones" paste_label="Or paste a whole chat"
                        folded={!waiting.is_empty() || !downtime.is_empty()} />
                </div>
                <div class="stack">
                    if !waiting.is_empty() {
                        <Section title="Waiting">
                            { queue_keys() }
                            { for waiting }
                            if legal > 1 {
                                <button type="button" class="wide" onclick={accept_all}>
                                    { "Accept all that are legal" }
                                </button>
                            }
                        </Section>
                    }
                    if !downtime.is_empty() {
                        <Section title={format!("Downtime ({})", downtime.len())}>{ for downtime }</Section>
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
        (
            intake.unopened,
            "sealed with a key that this phone lacks or has revoked, or changed on the way",
        ),
        (intake.stale, "weeks old"),
        (intake.no_room, "left out until some are judged"),
    ];
    for (count, why) in left_out.into_iter().filter(|(count, _)| *count > 0) {
        words.push_str(&format!(" {} {why}.", counted(count, "was", "were")));
    }
    words
}
