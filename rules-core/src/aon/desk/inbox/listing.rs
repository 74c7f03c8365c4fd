//! The control for the whole inbox: what waits, what has been judged, and accepting all at once.

use super::{Acceptance, requests};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Offer, Said};
use crate::aon::desk::DeskFact;
use crate::aon::desk::merging::crossed_withdrawals;
use crate::aon::membership::{Request, Wish};
use crate::journal::{Book, EntryId};
use crate::phrases::counted;

#[derive(Debug, Default, PartialEq)]
pub struct Inbox {
    /// In order of arrival.
    pub waiting: Vec<Pending>,
    /// Those that [want an answer](Wish::wants_an_answer), in order of arrival.
    pub to_answer: Vec<Request>,
    /// The latest arrival first.
    pub judged: Vec<Judged>,
    /// Withdrawals that came after an acceptance, in words. Each is also a finding.
    pub too_late: Vec<String>,
    pub accept_all: Option<Offer<AcceptAll>>,
}

#[derive(Debug, PartialEq)]
pub enum Pending {
    Request(Request),
    /// A newcomer has been let in, and their first skills, which were not legal, wait at the desk.
    FirstSwap(Request),
}

#[derive(Debug, PartialEq)]
pub struct Judged {
    pub request: Request,
    pub accepted: bool,
    pub follow_up: Option<Offer<FollowUp>>,
}

/// What takes a verdict back to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowUp {
    /// A newcomer has no card to carry it.
    Refusal,
    Invitation(CharacterId),
    Card(CharacterId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AcceptAll;

impl Inbox {
    pub fn of(book: &Book<Campaign>) -> Self {
        let (campaign, mut inbox, mut legal) = (book.state(), Self::default(), 0);
        for request in requests(book) {
            if let Some(swap) = request.first_swap(&campaign) {
                legal += usize::from(campaign.check_swap(request.who, swap).is_legal());
                inbox.waiting.push(Pending::FirstSwap(request));
            } else if let Some(accepted) = request.verdict(&campaign) {
                let follow_up = follow_up(&request, accepted, &campaign);
                inbox.judged.push(Judged {
                    request,
                    accepted,
                    follow_up,
                });
            } else if request.wish.wants_an_answer() {
                inbox.to_answer.push(request);
            } else {
                legal += usize::from(request.acceptance(&campaign) == Acceptance::Legal);
                inbox.waiting.push(Pending::Request(request));
            }
        }
        inbox.judged.reverse();
        let crossed = crossed_withdrawals(&campaign).into_iter();
        inbox.too_late = crossed.map(|it| it.words).collect();
        inbox.accept_all = (legal > 1).then(|| Offer::new(AcceptAll, "Accept all that are legal"));
        inbox
    }

    pub fn has_work(&self) -> bool {
        !self.waiting.is_empty() || !self.to_answer.is_empty()
    }
}

fn follow_up(request: &Request, accepted: bool, campaign: &Campaign) -> Option<Offer<FollowUp>> {
    let who = request.who;
    match request.wish {
        Wish::Join { .. } if !accepted => Some(Offer::new(FollowUp::Refusal, "Tell them")),
        _ if campaign.character(who).is_none() || campaign.has_left_play(who) => None,
        _ if request.needs_an_invitation(campaign) => {
            Some(Offer::new(FollowUp::Invitation(who), "Invite"))
        }
        _ => Some(match campaign.keys.latest_of(who) {
            Some(_) => Offer::new(FollowUp::Card(who), "Show their card now"),
            None => Offer::new(FollowUp::Invitation(who), "Invite"),
        }),
    }
}

impl AcceptAll {
    pub fn tap(self, book: &mut Book<Campaign>) -> Said {
        let (count, entries) = accept_all_legal(book);
        let words = format!("Accepted {}.", counted(count, "request", "requests"));
        Said { words, entries }
    }
}

/// Judges one at a time, since each may change what is legal next. Gives how many were accepted,
/// and the entries to strike out to undo it.
pub fn accept_all_legal(book: &mut Book<Campaign>) -> (usize, Vec<EntryId>) {
    let (mut count, mut ids) = (0, Vec::new());
    for request in requests(book) {
        let campaign = book.state();
        if request.verdict(&campaign).is_none()
            && request.acceptance(&campaign) == Acceptance::Legal
        {
            ids.extend(book.record(request.accepted(&campaign, "")).ids);
            count += 1;
        }
        let campaign = book.state();
        let first = request.first_swap(&campaign);
        if let Some(fact @ DeskFact::Accept(_)) =
            first.map(|swap| campaign.judge_swap(request.who, swap))
        {
            ids.extend(book.record(vec![fact.into()]).ids);
            count += 1;
        }
    }
    (count, ids)
}
