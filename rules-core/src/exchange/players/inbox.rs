//! Where players' requests wait on a referee's phone, outside the journal, and the card that takes
//! the verdicts back.

use std::collections::{BTreeMap, BTreeSet};

use crate::aon::campaign::{
    Answer, Campaign, Card, Decision, Kit, REQUEST_WEEKS_KEPT, SkillFact, Snapshot,
};
use crate::aon::{CharacterId, RequestId, words};
use crate::exchange::{ClubFile, Request};
use crate::journal::{Book, EntryId, Folder, INBOX};
use crate::ordering::{OrderByKey, gathered};
use crate::time::Span;

/// Keeps a flood of requests from taking the journal's room.
pub const WAITING_MAX: usize = 500;
const ANSWERS_A_CARD: usize = 6;
/// A player who has been away has an old week on their phone, but their request is still fresh.
const FRESH_FOR: Span = Span::hours(14 * 24);

/// What became of the requests in one scan or paste.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// Whose the new ones are.
    pub new: Vec<String>,
    /// Already waiting, or judged.
    pub known: usize,
    pub other_campaign: usize,
    /// Too old to tell whether they were judged.
    pub stale: usize,
    pub no_room: usize,
}

/// A request's key gives the week in which it arrived, its place in the queue and its id.
struct Slip {
    key: String,
    week: u32,
    place: u32,
    id: RequestId,
}

fn folder(book: &Book<Campaign>) -> Folder {
    book.folder().within(INBOX)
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
}

fn slips(book: &Book<Campaign>) -> impl Iterator<Item = Slip> {
    folder(book).names().into_iter().filter_map(Slip::read)
}

/// Takes back a backup's requests, judged ones too, since cards tell their verdicts.
pub(crate) fn restore_requests(book: &Book<Campaign>, inbox: BTreeMap<String, String>) {
    let mut known: BTreeSet<_> = gathered(slips(book).map(|slip| slip.id));
    for (key, json) in inbox {
        if let Some(slip) = Slip::read(key).filter(|slip| known.insert(slip.id)) {
            folder(book).keep(&slip.key, json);
        }
    }
}

/// The campaign forgets a verdict after some weeks, so the request must go first.
fn has_lapsed(week: u32, campaign: &Campaign) -> bool {
    campaign.week.saturating_sub(week) >= REQUEST_WEEKS_KEPT
}

pub fn requests_waiting(book: &Book<Campaign>) -> usize {
    let campaign = book.state();
    let unjudged = slips(book).filter(|slip| campaign.desk.answer_to(slip.id).is_none());
    unjudged
        .filter(|slip| !has_lapsed(slip.week, &campaign))
        .count()
}

/// In order of arrival. Judged ones stay, so that undoing a verdict brings its request back.
pub fn requests(book: &Book<Campaign>) -> Vec<Request> {
    let campaign = book.state();
    let current = slips(book).filter(|slip| !has_lapsed(slip.week, &campaign));
    let read = |slip: Slip| serde_json::from_str(&folder(book).get(&slip.key)?).ok();
    let mut current: Vec<_> = current.collect();
    current.order_by_key(|slip| slip.place);
    current.into_iter().filter_map(read).collect()
}

/// Changes nothing in the campaign.
pub fn receive_requests(book: &Book<Campaign>, requests: &[Request]) -> Intake {
    let (campaign, folder) = (book.state(), folder(book));
    let (mut known, mut place) = (Vec::new(), 0);
    for slip in slips(book) {
        if has_lapsed(slip.week, &campaign) {
            folder.remove(&slip.key);
        } else {
            known.push(slip.id);
            place = slip.place.max(place);
        }
    }
    let room = WAITING_MAX.saturating_sub(requests_waiting(book));
    let mut intake = Intake::default();
    for request in requests {
        if request.club.is_some_and(|club| club != book.id()) {
            intake.other_campaign += 1;
        } else if known.contains(&request.id) || campaign.desk.answer_to(request.id).is_some() {
            intake.known += 1;
        } else if has_lapsed(request.week, &campaign) && book.now() - request.at > FRESH_FOR {
            intake.stale += 1;
        } else if intake.new.len() >= room {
            intake.no_room += 1;
        } else if let Ok(json) = serde_json::to_string(request) {
            place = place.saturating_add(1);
            folder.keep(&format!("{}/{place}/{}", campaign.week, request.id), json);
            known.push(request.id);
            intake.new.push(request.name.clone());
        }
    }
    intake
}

/// Judges one at a time, since each may change what is legal next. Gives how many were accepted,
/// and the entries to strike out to undo it.
pub fn accept_all_legal(book: &mut Book<Campaign>) -> (usize, Vec<EntryId>) {
    let (mut count, mut ids) = (0, Vec::new());
    for request in requests(book) {
        let campaign = book.state();
        if campaign.desk.answer_to(request.id).is_none() && request.objections(&campaign).is_empty()
        {
            ids.extend(book.record(request.accepted(&campaign, "")).ids);
            count += 1;
        }
        let campaign = book.state();
        let first = request.first_swap(&campaign);
        if let Some(fact @ SkillFact::Accept(_)) =
            first.map(|swap| campaign.judge_swap(request.who, swap))
        {
            ids.extend(book.record(vec![fact.into()]).ids);
            count += 1;
        }
    }
    (count, ids)
}

/// One character, and the verdicts on what their player asked. A monster has no card.
pub fn card_for(book: &Book<Campaign>, who: CharacterId) -> Option<Box<Card>> {
    let campaign = book.state();
    let character = campaign
        .character(who)
        .filter(|them| !them.physique.monster);
    let mut answers = Vec::new();
    for request in requests(book)
        .iter()
        .filter(|request| request.who == who && !request.has_anothers_id(&campaign))
    {
        if let Some(accepted) = campaign.desk.answer_to(request.id) {
            answers.push(Answer {
                request: request.id,
                accepted,
                words: request.words(&campaign),
            });
        }
    }
    // The desk's records have the reasons, and what other referees have judged.
    for record in campaign
        .desk
        .records
        .iter()
        .filter(|record| record.who == who)
    {
        if let Some(request) = record.request {
            answers.retain(|answer| answer.request != request);
            answers.push(answer(&campaign, request, &record.decision));
        }
    }
    let answers = answers.split_off(answers.len().saturating_sub(ANSWERS_A_CARD));
    let kit = campaign
        .field
        .fighter(who)
        .filter(|_| character.is_some())
        .map(Kit::of);
    let kit = kit.filter(|kit| campaign.catalogue.club.has_kit() || *kit != Kit::default());
    (character.is_some() || !answers.is_empty()).then(|| {
        Box::new(Card {
            issue: ClubFile::of(book).issue,
            who,
            character: character.map(|them| Snapshot::of(them, campaign.week)),
            answers,
            kit,
        })
    })
}

/// Leaves out the referee's note, which may not be meant for the player.
fn answer(campaign: &Campaign, request: RequestId, decision: &Decision) -> Answer {
    let catalogue = &campaign.catalogue;
    let mut words = match decision {
        Decision::Accepted { swap, .. } | Decision::Refused { swap, .. } => {
            words::sentence(words::swap(catalogue, swap))
        }
        Decision::Breached(id, _) | Decision::Restored(id) => {
            format!("Broke a stricture: {}.", catalogue.stricture_name(id))
        }
    };
    if let Decision::Refused { reasons, .. } = decision {
        for reason in reasons {
            words.push(' ');
            words.push_str(&words::sentence(words::recorded_reason(catalogue, reason)));
        }
    }
    Answer {
        request,
        accepted: !matches!(decision, Decision::Refused { .. }),
        words,
    }
}
