//! Requests on their way from a player's phone to a desk, sealed if the phone has been invited.

use crate::aon::campaign::Campaign;
use crate::aon::desk::inbox::{Intake, receive_requests};
use crate::aon::keys::{KeyFact, Nonces};
use crate::aon::membership::{Asking, Request, SEALS_MAX, SealedRequests, unanswered};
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
/// in the journal, so that every referee doubts an unsealed one from then on.
pub fn receive(book: &mut Book<Campaign>, sent: Vec<Asking>) -> Intake {
    let (campaign, mut requests) = (book.state(), Vec::new());
    let (mut unopened, mut astray, mut firsts) = (0, 0, Vec::new());
    for asking in sent {
        match asking {
            Asking::Plain(request) => requests.push(request),
            Asking::Sealed(sealed) if sealed.club != book.id() => astray += 1,
            Asking::Sealed(sealed) => match sealed.open(&campaign) {
                Some(opened) => requests.extend(opened),
                None => unopened += 1,
            },
        }
    }
    for request in &requests {
        let who = request.who;
        if request.key.is_some() && !campaign.keys.is_in_use(who) && !firsts.contains(&who) {
            firsts.push(who);
        }
    }
    if !firsts.is_empty() {
        book.record(
            firsts
                .into_iter()
                .map(|who| KeyFact::InUse(who).into())
                .collect(),
        );
    }
    let mut intake = receive_requests(book, &requests);
    intake.unopened = unopened;
    intake.other_campaign += astray;
    intake
}

/// All that is [`unanswered`], as the player's phone sends it.
pub fn to_send(book: &Book<Campaign>, nonces: Nonces) -> Message {
    let (campaign, plain) = (book.state(), Message::Requests(unanswered(book)));
    let keys = campaign.keys.working.iter().rev().take(SEALS_MAX);
    let copies: Vec<_> = keys.map(|key| plain.seal(key, CONTEXT, nonces)).collect();
    match campaign.membership.filter(|_| !copies.is_empty()) {
        Some(member) => Message::SealedRequests(SealedRequests {
            club: member.club,
            copies,
        }),
        None => plain,
    }
}
