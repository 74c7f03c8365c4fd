//! Requests on their way from a player's phone to a desk, sealed if the phone has been invited.

use serde::{Deserialize, Serialize};

use super::inbox::{Intake, receive_requests};
use super::seal::{Nonces, Sealed};
use crate::aon::RequestId;
use crate::aon::campaign::Campaign;
use crate::aon::desk::{Decision, REQUEST_WEEKS_KEPT};
use crate::aon::keys::KeyFact;
use crate::exchange::wire::hash::{digest, digest_of_json};
use crate::exchange::{Message, Request, Wish};
use crate::journal::{Book, JournalId};

/// A player cannot tell which of their keys a desk knows, so they seal with the latest few.
pub(crate) const SEALS_MAX: usize = 3;
const CONTEXT: &[u8] = b"requests";

/// The same requests under each of a player's keys. An exported format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedRequests {
    pub club: JournalId,
    pub copies: Vec<Sealed>,
}

/// What one player has sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Asking {
    Plain(Request),
    Sealed(SealedRequests),
}

impl Asking {
    pub fn club(&self) -> Option<JournalId> {
        match self {
            Self::Plain(request) => request.club,
            Self::Sealed(sealed) => Some(sealed.club),
        }
    }
}

impl SealedRequests {
    /// Only those in the name of the key's own character.
    fn open(&self, campaign: &Campaign) -> Option<Vec<Request>> {
        self.copies.iter().find_map(|sealed| {
            let key = campaign.keys.get(sealed.key)?;
            let Message::Requests(mut requests) = sealed.open(key, CONTEXT).ok()? else {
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
    let copies: Vec<_> = keys
        .map(|key| Sealed::new(&plain, key, CONTEXT, nonces))
        .collect();
    match campaign.membership.filter(|_| !copies.is_empty()) {
        Some(member) => Message::SealedRequests(SealedRequests {
            club: member.club,
            copies,
        }),
        None => plain,
    }
}

/// What the player has asked or owned up to, and has had no answer about.
pub fn unanswered(book: &Book<Campaign>) -> Vec<Request> {
    let campaign = book.state();
    let Some((who, me)) = campaign
        .player
        .and_then(|who| Some((who, campaign.character(who)?)))
    else {
        return Vec::new();
    };
    let member = campaign.membership.as_deref();
    // An id comes from what is asked, so that showing a request twice asks once.
    let id_of = |wish: &Wish, salt: u64| RequestId(digest([who.0, digest_of_json(wish), salt]));
    let mut wishes = Vec::new();
    if campaign.self_made().is_some() {
        let wish = Wish::Join {
            player: me.player.clone(),
            backgrounds: me.skill_set.backgrounds.clone(),
            skills: me.skill_set.skills().cloned().collect(),
            worn: me.physique.worn,
            origin: me.origin,
        };
        wishes.push((id_of(&wish, digest_of_json(&me.name)), wish));
    }
    let is_unanswered = |id: &RequestId| campaign.desk.answer_to(*id).is_none();
    let withdrawn: Vec<_> = campaign
        .desk
        .withdrawn
        .iter()
        .copied()
        .filter(is_unanswered)
        .collect();
    if let Some(waiting) = campaign.desk.waiting_for(who) {
        let wish = Wish::Swap(waiting.swap.clone());
        wishes.push((
            waiting
                .request
                .unwrap_or_else(|| id_of(&wish, campaign.week.into())),
            wish,
        ));
    } else if let Some(last) = withdrawn.last() {
        wishes.push((id_of(&Wish::Withdrawal, last.0), Wish::Withdrawal));
    }
    for record in campaign
        .desk
        .records
        .iter()
        .filter(|record| record.who == who)
    {
        if let Decision::Breached(stricture, _) = &record.decision
            && campaign.week.saturating_sub(record.week) < REQUEST_WEEKS_KEPT
        {
            let wish = Wish::Breach(stricture.clone());
            wishes.push((id_of(&wish, digest_of_json(&record.entry)), wish));
        }
    }
    let request = |id, week, wish| Request {
        id,
        club: member.map(|member| member.club),
        week,
        at: book.now(),
        who,
        name: me.name.clone(),
        replaces: match wish {
            Wish::Swap(_) | Wish::Withdrawal => withdrawn.clone(),
            Wish::Join { .. } | Wish::Breach(_) | Wish::Downtime(_) => Vec::new(),
        },
        wish,
        key: None,
    };
    let mut requests: Vec<_> = (wishes.into_iter())
        .map(|(id, wish)| request(id, campaign.week, wish))
        .collect();
    for it in campaign.downtime_of(who).filter(|it| it.answer.is_none()) {
        requests.push(request(
            it.request,
            it.week,
            Wish::Downtime(it.text.clone()),
        ));
    }
    requests.retain(|request| is_unanswered(&request.id));
    requests
}
