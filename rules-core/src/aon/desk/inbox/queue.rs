//! Where players' requests wait on a referee's phone, outside the journal.

use std::collections::BTreeMap;

use super::Intake;
use crate::aon::campaign::Campaign;
use crate::aon::desk::REQUEST_WEEKS_KEPT;
use crate::aon::downtime;
use crate::aon::membership::{Request, Wish};
use crate::aon::{CharacterId, RequestId};
use crate::journal::{Book, Folder, INBOX, from_checked_json, to_checked_json};
use crate::phrases::counted;

/// Keeps a flood of requests from taking the journal's room.
pub const WAITING_MAX: usize = 500;

/// The name under which a request is stored gives the week in which it arrived, its place in the queue and its id.
struct Slip {
    key: String,
    week: u32,
    place: u32,
    id: RequestId,
}

fn folder(book: &Book<Campaign>) -> Folder {
    book.club_folder().within(INBOX)
}

impl Slip {
    fn read(key: String) -> Option<Self> {
        let (week, rest) = key.split_once('/')?;
        let (place, id) = rest.split_once('/')?;
        let (week, place, id) = (
            week.parse().ok()?,
            place.parse().ok()?,
            RequestId::parse(id)?,
        );
        Some(Self {
            key,
            week,
            place,
            id,
        })
    }

    fn request(&self, book: &Book<Campaign>) -> Option<Request> {
        from_checked_json(&folder(book).get(&self.key)?)
    }

    /// A request that is shown again is its player's latest, and may now be sealed, or sealed with
    /// a new key. It also repairs a damaged one.
    fn renew(&self, book: &Book<Campaign>, again: &Request) {
        let is_better = self
            .request(book)
            .is_none_or(|old| match (old.key, again.key) {
                _ if old.who != again.who => false,
                (Some(_), None) => false,
                _ if old.key != again.key => true,
                _ => again.at > old.at && again.wish == old.wish,
            });
        if is_better && let Some(json) = to_checked_json(again) {
            folder(book).keep(&self.key, json);
        }
    }
}

fn slips(book: &Book<Campaign>) -> impl Iterator<Item = Slip> {
    folder(book).names().into_iter().filter_map(Slip::read)
}

/// Takes back a backup's requests, judged ones too, since a verdict can be undone. A damaged one
/// is repaired where it is.
pub(crate) fn restore_requests(book: &Book<Campaign>, inbox: BTreeMap<String, String>) {
    let mut known: BTreeMap<_, _> = slips(book).map(|slip| (slip.id, slip)).collect();
    for (key, request) in inbox {
        let Some(slip) = Slip::read(key) else {
            continue;
        };
        let slip = known.entry(slip.id).or_insert(slip);
        if slip.request(book).is_none() {
            folder(book).keep(&slip.key, request);
        }
    }
}

/// How many damaged requests a backup would repair.
pub(crate) fn requests_repaired(book: &Book<Campaign>, inbox: &BTreeMap<String, String>) -> usize {
    let offered: Vec<_> = inbox.keys().cloned().filter_map(Slip::read).collect();
    slips(book)
        .filter(|slip| offered.iter().any(|it| it.id == slip.id) && slip.request(book).is_none())
        .count()
}

/// What to say if any that wait cannot be read.
pub fn damaged_requests(book: &Book<Campaign>) -> Option<String> {
    let campaign = book.state();
    let damaged = slips(book)
        .filter(|it| !has_lapsed(it.week, &campaign) && campaign.desk.answer_to(it.id).is_none())
        .filter(|it| it.request(book).is_none())
        .count();
    (damaged > 0).then(|| {
        format!(
            "{} damaged. Open the players' codes again, or a backup.",
            counted(damaged, "request is", "requests are")
        )
    })
}

/// Whether what arrived in that week has had its time in the inbox.
fn has_lapsed(week: u32, campaign: &Campaign) -> bool {
    campaign.week.saturating_sub(week) >= REQUEST_WEEKS_KEPT
}

pub fn requests_waiting(book: &Book<Campaign>) -> usize {
    unjudged(book).len()
}

fn unjudged(book: &Book<Campaign>) -> Vec<Request> {
    let (campaign, mut all) = (book.state(), requests(book));
    all.retain(|request| request.verdict(&campaign).is_none());
    all
}

/// Whose each request is that should be judged before the week closes.
pub fn waiting_this_week(book: &Book<Campaign>) -> Vec<CharacterId> {
    let pressing = (unjudged(book).into_iter()).filter(|it| !it.wish.wants_an_answer());
    pressing.map(|request| request.who).collect()
}

/// In order of arrival, without those that have lapsed, or been withdrawn or replaced. Judged ones
/// stay, so that undoing a verdict brings its request back.
pub fn requests(book: &Book<Campaign>) -> Vec<Request> {
    let campaign = book.state();
    let mut current: Vec<_> = slips(book)
        .filter(|slip| !has_lapsed(slip.week, &campaign))
        .collect();
    current.sort_by_cached_key(|slip| slip.place);
    let all: Vec<_> = current
        .iter()
        .filter_map(|slip| slip.request(book))
        .collect();
    let stands = |place: usize, request: &Request| {
        let replaces = |(other, later): (usize, &Request)| {
            later.takes_the_place_of(request, (later.at, other) > (request.at, place), &campaign)
        };
        request.verdict(&campaign).is_some()
            || request.needs_judging(&campaign) && !all.iter().enumerate().any(replaces)
    };
    let standing = all
        .iter()
        .enumerate()
        .filter(|(place, it)| stands(*place, it));
    standing.map(|(_, request)| request.clone()).collect()
}

impl Request {
    /// It does if it names that one, or came later and is about the same thing.
    fn takes_the_place_of(&self, other: &Self, is_later: bool, campaign: &Campaign) -> bool {
        let are_swaps = matches!((&self.wish, &other.wish), (Wish::Swap(_), Wish::Swap(_)));
        let follows = is_later
            && (are_swaps || downtime::rewrites(self, other))
            && !other.replaces.contains(&self.id);
        self.who == other.who
            && (follows || self.replaces.contains(&other.id))
            && (other.is_unverified(campaign) || !self.is_unverified(campaign))
    }

    /// A withdrawal works by itself.
    fn needs_judging(&self, campaign: &Campaign) -> bool {
        self.wish != Wish::Withdrawal && !self.is_withdrawn(campaign) && !self.has_lapsed(campaign)
    }
}

/// Changes nothing in the campaign.
pub fn receive_requests(book: &Book<Campaign>, requests: &[Request]) -> Intake {
    let (campaign, folder) = (book.state(), folder(book));
    let (mut known, mut place) = (Vec::new(), 0);
    for slip in slips(book) {
        if has_lapsed(slip.week, &campaign) {
            folder.remove(&slip.key);
        } else {
            place = slip.place.max(place);
            known.push(slip);
        }
    }
    let is_judged = |id| campaign.desk.answer_to(id).is_some();
    let room = WAITING_MAX.saturating_sub(known.iter().filter(|slip| !is_judged(slip.id)).count());
    let mut intake = Intake::default();
    for request in requests {
        if request.club.is_some_and(|club| club != book.id().club()) {
            intake.other_campaign += 1;
        } else if request.verdict(&campaign).is_some() || request.is_withdrawn(&campaign) {
            intake.known += 1;
        } else if request.has_lapsed(&campaign) {
            intake.stale += 1;
        } else if let Some(slip) = known.iter().find(|slip| slip.id == request.id) {
            slip.renew(book, request);
            intake.known += 1;
        } else if intake.new.len() + intake.withdrawals >= room {
            intake.no_room += 1;
        } else if let Some(json) = to_checked_json(request) {
            place = place.saturating_add(1);
            let key = format!("{}/{place}/{}", campaign.week, request.id);
            folder.keep(&key, json);
            known.extend(Slip::read(key));
            match request.wish {
                Wish::Withdrawal => intake.withdrawals += 1,
                _ => intake.new.push(request.name.clone()),
            }
        }
    }
    intake
}
