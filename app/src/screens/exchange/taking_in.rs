//! Sending what has been read to where it belongs on this phone.

use rules_core::aon::campaign::Campaign;
use rules_core::counting::counted;
use rules_core::exchange::{Origin, Reading, read_text, receive};
use rules_core::journal::{Book, Game, Parcel};
use rules_core::tabletop::Tabletop;
use rules_core::time::Span;

use super::intake::{Arrival, Useless, sort};
use super::meeting::{Meeting, Move};
use super::sharing::{SharingAction, SharingHandle, meet};
use crate::platform::{clock, page};
use crate::routes::{self, ShareRoute};
use crate::store::{Campaigns, Phone};
use crate::widgets::storage::loss_words;

pub fn read(text: &str) -> Result<Reading, String> {
    read_text(text).map_err(|refusal| refusal.to_string())
}

/// Sends each thing where it belongs, or says why nothing was any use.
pub fn take(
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
    let mut sorted = sort(reading, &campaigns.games()).map_err(|useless| match useless {
        Useless::NoDeskForRequests => {
            "That is a player's request. It is for a phone that holds the campaign.".into()
        }
        Useless::OnlyAReport => {
            "That is a player's report. Scan it from the battleboard, after a fight.".into()
        }
        Useless::Refused(refusal) => refusal.to_string(),
    })?;
    let unread = unread.or(sorted.refusal.map(|refusal| refusal.to_string()));
    if let Some((turn, parcel)) = sorted.turn {
        let going = sharing
            .meeting
            .clone()
            .filter(|it| it.journal == parcel.journal);
        let meeting = going.unwrap_or_else(|| Meeting::new(parcel.journal));
        meet(sharing, campaigns, meeting, Move::Hear(turn, parcel, ahead));
        return Ok(());
    }
    let mut intake = None;
    for (desk, asked) in sorted.requests {
        let received = campaigns.change(desk, |book| receive(book, asked));
        if intake.is_none() {
            campaigns.phone.switch_to(desk);
            intake = Some(received);
        } else {
            let name = campaigns.phone.journal_name::<Campaign>(desk);
            (campaigns.phone.toaster()).say(format!("Some were for {name}, and went to its desk."));
        }
    }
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
        | Arrival::Joining(_)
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
