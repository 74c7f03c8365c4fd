//! Scanning a queue of phones or a chat, and the requests that have come of it.

use rules_core::aon::control::Offer;
use rules_core::aon::desk::Fate;
use rules_core::aon::desk::inbox::{FollowUp, Inbox, Judged, Pending, damaged_requests};
use rules_core::aon::membership::Request;
use rules_core::names::{file_name, undirected};
use yew::prelude::*;

use super::request::Unjudged;
use crate::routes::{ShareRoute, WeekRoute};
use crate::store::{Aon, use_campaign, use_sharing};
use crate::widgets::aon::WaitingSwap;
use crate::widgets::aon::sharing::{IntakeNotices, SharePage, WaysIn, verdict};
use crate::widgets::{Link, Notice, RowWords, Section, queue_keys};

#[derive(Properties, PartialEq)]
pub struct RequestsProps {
    /// Shows those that want an answer in writing.
    pub children: Html,
}

#[component]
pub fn Requests(RequestsProps { children }: &RequestsProps) -> Html {
    let (store, sharing) = (use_campaign(), use_sharing());
    let inbox = use_memo(store.clone(), |store| Inbox::of(&store.book()));
    let damaged = use_memo(store.clone(), |store| damaged_requests(&store.book()));
    use_effect_with((), move |()| move || sharing.leave_inbox());
    let waiting = inbox.waiting.iter().map(|pending| match pending {
        Pending::Request(it) => html! { <Unjudged key={it.id.0} request={it.clone()} /> },
        Pending::FirstSwap(it) => html! { <WaitingSwap key={it.id.0} who={it.who} /> },
    });
    html! {
        <SharePage title="Players' requests" back={WeekRoute::Desk}>
            <p class="hint">{ format!("For {}, week {}.", undirected(&store.name), store.week) }</p>
            <div class="columns">
                <div class="stack">
                    <IntakeNotices />
                    if let Some(words) = (*damaged).clone() {
                        <Notice {words} />
                    }
                    if let Some(words) = inbox.too_late.first().cloned() {
                        <Notice {words}>
                            <Link class="button" to={ShareRoute::Review}>{ "Decide" }</Link>
                        </Notice>
                    }
                    <WaysIn scan_label="Scan phones" paste_label="Or paste a whole chat"
                        folded={inbox.has_work() || inbox.judged.iter().any(is_to_be_invited)} />
                </div>
                <div class="stack">
                    if !inbox.waiting.is_empty() {
                        <Section title="Waiting">
                            { queue_keys() }
                            { for waiting }
                            if let Some(offer) = inbox.accept_all.clone() {
                                <button type="button" class="wide"
                                    onclick={store.on(move |it| it.say(it.change(|book| offer.tap.tap(book))))}>
                                    { offer.label }
                                </button>
                            }
                        </Section>
                    }
                    { children.clone() }
                    if !inbox.judged.is_empty() {
                        <Section title="Answered">
                            <ul class="rows">
                                for Judged { request, accepted, follow_up } in &inbox.judged {
                                    <li class="row wraps">
                                        <RowWords title={request.name_in(&store)} detail={request.words(&store)} />
                                        { verdict(Fate::of_verdict(*accepted)) }
                                        if let Some(offer) = follow_up {
                                            { following_up(&store, request, offer) }
                                        }
                                    </li>
                                }
                            </ul>
                        </Section>
                    }
                </div>
            </div>
        </SharePage>
    }
}

fn is_to_be_invited(judged: &Judged) -> bool {
    (judged.follow_up.as_ref()).is_some_and(|it| matches!(it.tap, FollowUp::Invitation(_)))
}

fn following_up(store: &Aon, request: &Request, offer: &Offer<FollowUp>) -> Html {
    let to = match offer.tap {
        FollowUp::Invitation(who) => ShareRoute::Invitation { who },
        FollowUp::Card(who) => ShareRoute::Card { who },
        FollowUp::Refusal => {
            let words = request.refusal_in_words(store);
            let name = file_name(&store.name, "refusal", "txt");
            let onclick = store.on(move |it| it.toaster().send_text(&name, words.clone(), || {}));
            return html! { <button type="button" {onclick}>{ &offer.label }</button> };
        }
    };
    let class = classes!(
        "button",
        matches!(offer.tap, FollowUp::Invitation(_)).then_some("primary")
    );
    html! { <Link {class} {to}>{ &offer.label }</Link> }
}
