//! Club, Referees: adding a referee, and catching up with one.

use std::rc::Rc;

use rules_core::exchange::{CatchingUp, Joining, Meeting, MeetingTap, Message};
use yew::prelude::*;

use crate::routes::{ClubRoute, SeasonRoute, ShareRoute};
use crate::store::{use_campaign, use_link, use_sharing};
use crate::widgets::aon::sharing::{LinkCode, SendButtons, SendLink, SharePage, link_to_message};
use crate::widgets::aon::{RefereeName, keys_warning};
use crate::widgets::{Notice, RowLink, Section};

#[component]
pub fn Referees() -> Html {
    html! {
        <SharePage title="Referees" back={ClubRoute::Club}>
            <div class="columns">
                <Section title="Add a referee"><AddReferee /></Section>
                <Section title="Catch up with a referee"><CatchUp /></Section>
            </div>
            <RefereeName />
            <details>
                <summary>{ "Live link, clocks, a lost phone" }</summary>
                <ul class="rows">
                    <RowLink title="Live link" detail="With a signal, phones catch up by themselves"
                        to={ShareRoute::Link} />
                    <RowLink title="Clocks" detail="Check or correct this phone's game time"
                        to={ShareRoute::Clocks} />
                    <RowLink title="Review" detail="Clashes found in catching up, and undo"
                        to={ShareRoute::Review} />
                    <RowLink title="Handing over" detail="To next year's referees" to={SeasonRoute::Handover} />
                    <RowLink title="A referee's phone is lost" detail="Shut it out, and tell everyone"
                        to={ShareRoute::LostPhone} />
                </ul>
            </details>
        </SharePage>
    }
}

#[component]
fn CatchUp() -> Html {
    let (store, sharing) = (use_campaign(), use_sharing());
    let is_linked = use_link().connection.is_some();
    let sent = sharing.sent.as_ref().filter(|(id, _)| *id == store.id());
    let state = CatchingUp::of(&store.book(), sent.map(|(_, ids)| ids));
    let send = state.lacking.map(|ids| {
        let (store, sharing, sent) = (store.clone(), sharing.clone(), (store.id(), ids.clone()));
        let title = format!("{}, for referees only", store.name);
        let pack = move |()| Rc::new(store.read(|book| Message::entries(book, &ids)).pack());
        let onsent = move |()| sharing.note_sent(Some(sent.clone()));
        html! {
            <details>
                <summary>{ "Not together? Send what they lack" }</summary>
                <p class="hint">{ "Send it in private: it may hold notes and the club's keys." }</p>
                <SendButtons name="changes" {title} {pack} {onsent} />
            </details>
        }
    });
    html! {
        <div class="card stack">
            <strong>
                { state.only_here.as_deref().unwrap_or("Everything written here is on another phone too.") }
            </strong>
            <p class="hint">{ "One of you shows, and the other scans." }</p>
            <div class="actions">
                for offer in Meeting::ways_to_start() {
                    <button type="button" onclick={sharing.on_meeting(offer.tap)}
                        class={(!is_linked && matches!(offer.tap, MeetingTap::ShowMine)).then_some("primary")}>
                        { offer.label }
                    </button>
                }
            </div>
            if let Some(send) = send {
                { send }
            } else if state.only_here.is_some() && !is_linked {
                <p class="hint">{ "Not together? Send the backup. It adds only what they lack." }</p>
            }
            if let Some((words, offer)) = state.question {
                <Notice {words}>
                    <button type="button" onclick={store.on(move |it| it.change(|book| offer.tap.tap(book)))}>
                        { offer.label }
                    </button>
                </Notice>
            }
        </div>
    }
}

/// By one link while this phone's live link works, and otherwise by the backup.
#[component]
fn AddReferee() -> Html {
    let (store, sharing, link) = (use_campaign(), use_sharing(), use_link());
    let joining = use_memo((link.tie.login().cloned(), store.revision()), |_| {
        Joining::of(&store.book()).map(|it| link_to_message(&Message::Joining(it.into())))
    });
    let is_sound = (link.connection.as_ref())
        .is_some_and(|it| !it.borrow().status(&store.book()).needs_help());
    if let Some(link) = (*joining).clone().filter(|_| is_sound) {
        let text = format!("For referees of {} alone.\n{link}\n", store.name);
        return html! {
            <div class="card stack">
                <p>{ "Send them this link in private. Whoever has it can read and change everything." }</p>
                <div class="actions"><SendLink {text} /></div>
                <details>
                    <summary>{ "Beside you? Show it as a code" }</summary>
                    <LinkCode {link} label="QR code for another referee" />
                </details>
            </div>
        };
    }
    let onclick = store.on(move |store| {
        let (sharing, sent) = (sharing.clone(), (store.id(), store.book().held().clone()));
        store.send_backup(move || sharing.note_sent(Some(sent)));
    });
    html! {
        <div class="card stack">
            <p>{ "Send them the backup. In the app, they tap Open a file or code." }</p>
            { keys_warning(&store) }
            <button type="button" {onclick}>{ "Send the backup…" }</button>
        </div>
    }
}
