//! Requests on their way from a player's phone to a desk, sealed if the phone has been invited.

use crate::aon::campaign::Campaign;
use crate::aon::desk::inbox::{Intake, note_withdrawals, receive_requests};
use crate::aon::keys::{KeyFact, Nonces, Whom};
use crate::aon::membership::{Asking, Outbox, Request, SEALS_MAX, SealedRequests};
use crate::exchange::Message;
use crate::journal::Book;

const CONTEXT: &[u8] = b"requests";

impl SealedRequests {
    /// Only those in the name of the key's own character.
    fn open(&self, campaign: &Campaign) -> Option<Vec<Request>> {
        self.copies.iter().find_map(|sealed| {
            let key = campaign.keys.get(sealed.key)?;
            let Message::Requests(mut requests) = Message::unseal(sealed, key, CONTEXT).ok()?
            else {
                return None;
            };
            requests.iter_mut().for_each(|it| it.key = Some(key.id));
            requests
                .iter()
                .all(|it| it.who == key.who)
                .then_some(requests)
        })
    }
}

/// Opens what is sealed and puts it all in the inbox. A character's first sealed request is noted
/// in the journal, so that every referee doubts an unsealed one from then on. So is their first
/// since a change of keys.
pub fn receive(book: &mut Book<Campaign>, sent: Vec<Asking>) -> Intake {
    let (campaign, mut requests) = (book.state(), Vec::new());
    let (mut unopened, mut astray, mut facts) = (0, 0, Vec::new());
    for asking in sent {
        match asking {
            Asking::Plain(request) => requests.push(request),
            Asking::Sealed(sealed) if sealed.club != book.id().club() => astray += 1,
            Asking::Sealed(sealed) => match sealed.open(&campaign) {
                Some(opened) => requests.extend(opened),
                None => unopened += 1,
            },
        }
    }
    for who in requests.iter().filter_map(|it| it.key.and(Some(it.who))) {
        let first = (!campaign.keys.is_in_use(who)).then_some(KeyFact::InUse(who));
        for fact in first
            .into_iter()
            .chain(campaign.keys.telling(Whom::Player(who)))
        {
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
    }
    if !facts.is_empty() {
        book.record(facts.into_iter().map(Into::into).collect());
    }
    let mut intake = receive_requests(book, &requests);
    note_withdrawals(book, &requests);
    intake.unopened = unopened;
    intake.other_campaign += astray;
    intake
}

/// All that is ready in the [`Outbox`], as the player's phone sends it.
pub fn to_send(book: &Book<Campaign>, nonces: Nonces) -> Message {
    let campaign = book.state();
    let requests = Outbox::of(&campaign).ready;
    let Some(member) = (campaign.membership.as_ref()).filter(|_| campaign.holds_keys()) else {
        return Message::Requests(requests);
    };
    let (plain, keys) = (Message::Requests(requests), &campaign.keys.working);
    let latest = keys.iter().rev().take(SEALS_MAX);
    Message::SealedRequests(SealedRequests {
        club: member.club,
        copies: latest.map(|key| plain.seal(key, CONTEXT, nonces)).collect(),
    })
}
