//! The ways in: camera, photo, file and pasted text.

use rules_core::aon::campaign::Campaign;
use rules_core::counting::counted;
use rules_core::exchange::{Origin, Reading, read_text, receive_requests};
use rules_core::journal::{Book, Game, Parcel};
use rules_core::tabletop::Tabletop;
use rules_core::time::Span;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::intake::{Arrival, Holder, Useless, sort};
use super::meeting::{Meeting, Move};
use super::scanner::{Heard, Viewfinder};
use super::sharing::{SharingAction, SharingHandle, meet, use_sharing};
use crate::platform::{clock, files, page};
use crate::routes::{self, ShareRoute};
use crate::store::{Aon, Campaigns, Phone, use_campaigns};
use crate::widgets::storage::loss_words;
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
    let read = |text: &str| read_text(text).map_err(|refusal| refusal.to_string());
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

/// Sends each thing where it belongs, or says why nothing was any use.
fn take(
    mut reading: Reading,
    ahead: Option<Span>,
    sharing: &SharingHandle,
    campaigns: &Campaigns,
) -> Result<(), String> {
    let unread = open_stored(&mut reading, &campaigns.phone)?.or_else(|| {
        let count = counted(reading.unread.len(), "code", "codes");
        let why = reading.unread.first()?;
        Some(format!("{count} could not be read. {why}"))
    });
    let open = campaigns.open.as_ref();
    let holder = Holder {
        referees: open.filter(|it| !it.is_a_players()).map(Aon::id),
        is_a_player: open.is_some_and(|it| it.is_a_players()),
        plays: open.and_then(|it| it.player),
        campaigns: campaigns.ids(),
    };
    let mut sorted = sort(reading, &holder).map_err(|useless| match useless {
        Useless::NoDeskForRequests => {
            "That is a player's request. It is for a phone that holds the campaign."
        }
        Useless::OnlyAReport => {
            "That is a player's report. Scan it from the battleboard, after a fight."
        }
    })?;
    if let Some((turn, parcel)) = sorted.turn {
        let going = sharing
            .meeting
            .clone()
            .filter(|it| it.journal == parcel.journal);
        let meeting = going.unwrap_or_else(|| Meeting::new(parcel.journal));
        meet(sharing, campaigns, meeting, Move::Hear(turn, parcel, ahead));
        return Ok(());
    }
    let intake = sorted.requests.map(|(desk, requests)| {
        campaigns.phone.switch_to(desk);
        campaigns.change(desk, |book| receive_requests(book, &requests))
    });
    sorted.arrivals.retain(|arrival| match arrival {
        // A backup may be here to mend damage that a launch does not look for.
        Arrival::Entries(it) if it.origin == Origin::Backup => {
            campaigns.change(it.parcel.journal, Book::verify);
            true
        }
        // A chat is pasted again each week, with the entries that were merged last time.
        Arrival::Entries(it) if intake.is_some() => {
            campaigns.read(it.parcel.journal, |book| it.has_news_for(book))
        }
        Arrival::Entries(_)
        | Arrival::Handout(_)
        | Arrival::Tabletop(_)
        | Arrival::Adventure(_) => true,
    });
    if sorted.arrivals.is_empty() {
        routes::go(ShareRoute::Requests);
    } else {
        routes::go(ShareRoute::Receive);
        page::start_at_top();
    }
    let arrivals = sorted.arrivals;
    sharing.dispatch(SharingAction::Received {
        arrivals,
        intake,
        unread,
    });
    Ok(())
}

/// Turns each journal in a copy of a phone's stored data into a backup, and says what is damaged.
fn open_stored(reading: &mut Reading, phone: &Phone) -> Result<Option<String>, String> {
    fn journals<G: Game>(
        reading: &Reading,
        phone: &Phone,
        loss: &mut Option<String>,
    ) -> Vec<Parcel<G::Fact>> {
        let mut parcels = Vec::new();
        for storage in &reading.stored {
            for id in storage.journals(G::KIND) {
                let mut book = Book::<G>::open(storage, id, phone.new_writer(), clock::now());
                book.verify();
                *loss = book.loss().map(loss_words).or(loss.take());
                parcels.extend((!book.held().is_empty()).then(|| book.whole()));
            }
        }
        parcels
    }
    let mut loss = None;
    let campaigns = journals::<Campaign>(reading, phone, &mut loss);
    let tabletop = journals::<Tabletop>(reading, phone, &mut loss);
    if !reading.stored.is_empty() && campaigns.is_empty() && tabletop.is_empty() {
        return Err(loss.unwrap_or_else(|| "That copy holds no game.".into()));
    }
    reading.backups.extend(campaigns);
    reading.tabletop.extend(tabletop);
    Ok(loss)
}
