//! What a referee should look at after a merge, each with a remedy. They are worked out from the
//! journal, so one that is mended on any phone goes from all of them.

use std::collections::BTreeSet;

use super::horizon::{horizon, settled_until};
use super::lost::lost_effects;
use crate::aon::campaign::{Campaign, Effect, Event, Fact, Family, Happening};
use crate::aon::club::Doubt;
use crate::aon::field::merging::Clashes;
use crate::aon::format1;
use crate::aon::merging::{Finding, Mend, let_stand, record, strike};
use crate::aon::twins::SAME_EVENT_WITHIN;
use crate::aon::twins::merging::{Repeats, differences};
use crate::journal::{Book, EntryId};
use crate::names::undirected;
use crate::phrases::sentence;
use crate::time::Timestamp;

const FINDINGS_LEFT: &str = "findings-left";

pub fn findings(book: &Book<Campaign>) -> Vec<Finding> {
    let in_the_log = findings_in_the_log(book, horizon(book));
    settled_until(book, in_the_log.first().and_then(|it| it.at));
    let all = [in_the_log, findings_in_the_state(book)].concat();
    if all.len() != findings_left(book) {
        book.folder().keep_note(FINDINGS_LEFT, &all.len());
    }
    all
}

/// How many there were when they were last looked for, which costs too much to do on every screen.
pub fn findings_left(book: &Book<Campaign>) -> usize {
    book.folder().note(FINDINGS_LEFT).unwrap_or_default()
}

/// Those that entries from `first` on can have raised.
pub(crate) fn findings_near(book: &Book<Campaign>, first: Timestamp) -> Vec<Finding> {
    let in_the_log = findings_in_the_log(book, first);
    [in_the_log, findings_in_the_state(book)].concat()
}

fn findings_in_the_state(book: &Book<Campaign>) -> Vec<Finding> {
    let campaign = book.state();
    [differences(book, &campaign), Fact::findings(&campaign)].concat()
}

/// Oldest first.
fn findings_in_the_log(book: &Book<Campaign>, since: Timestamp) -> Vec<Finding> {
    let (campaign, lost) = (book.state(), lost_effects(book));
    let (mut repeats, mut clashes) = (Repeats::default(), Clashes::default());
    let mut doubted: Vec<(EntryId, Doubt, Finding)> = Vec::new();
    let waiting = book
        .replay()
        .waiting()
        .filter_map(|(_, entry)| entry.fact());
    let mut settled: BTreeSet<_> = waiting.filter_map(Fact::lets_stand).collect();
    // An entry is judged with those just before it.
    let lead_in = since - SAME_EVENT_WITHIN;
    book.log_since(lead_in, &mut |line| {
        let entry = line.entry.filter(|_| !line.struck);
        let Some((entry, fact)) = entry.and_then(|entry| Some((entry, entry.fact()?))) else {
            return;
        };
        let id = entry.id;
        settled.extend(fact.lets_stand());
        if line.at < lead_in {
            return;
        }
        repeats.follow(&campaign, entry, &line);
        let missed = || {
            let mut events = line.events.iter().filter(|_| lost.contains(id));
            let event = events.find(|it| it.effect(&campaign).is_missed())?;
            let finding = lost_effect(book, &campaign, id, fact, event);
            Some((Doubt::LostEffect, finding))
        };
        let doubt = (clashes.follow(&campaign, entry, &line))
            .or_else(|| line.events.iter().find_map(|it| it.doubt(&campaign, id)))
            .or_else(missed);
        if let Some((doubt, mut finding)) = doubt {
            finding.at.get_or_insert(line.at);
            doubted.push((id, doubt, finding));
        }
    });
    let left_alone = format1::let_stand_here(book);
    let (twins, mut found) = repeats.twins(&campaign, &settled);
    // Whatever else is odd about a twin comes of its being one.
    doubted.retain(|&(id, doubt, _)| !twins.contains(id) && !settled.contains(&(id, doubt)));
    found.extend(doubted.into_iter().map(|(id, _, finding)| (id, finding)));
    found.retain(|(id, finding)| finding.at >= Some(since) && !left_alone.contains(*id));
    found.sort_by_key(|(id, finding)| (finding.at, *id));
    found.into_iter().map(|(_, finding)| finding).collect()
}

fn lost_effect(
    book: &Book<Campaign>,
    campaign: &Campaign,
    id: EntryId,
    fact: &Fact,
    event: &Event,
) -> Finding {
    let seen = let_stand(id, Doubt::LostEffect);
    let mut stayers = campaign.season.stayers.iter();
    if let Some(stayer) = stayers.find(|it| fact.concerns(it.who)) {
        return Finding {
            title: "Someone who stayed behind has played",
            at: None,
            words: format!(
                "{} {} stayed in an earlier season. Bring them in from its book, under Club, \
                 Seasons, and this counts for them too.",
                sentence(fact.words(campaign)),
                undirected(&stayer.name)
            ),
            remedies: vec![record("Leave them there", vec![seen])],
        };
    }
    let (what, why) = match event.effect(campaign) {
        // Without its own line, a referee could not tell which swap was lost.
        Effect::NamesAStranger if !matches!(event, Event::Desk(_)) => (
            "It names someone who was not in the game then".into(),
            MISSING.into(),
        ),
        _ => (fact.words(campaign), event.words(campaign)),
    };
    let works_now = || {
        let (_, events) = book.preview(std::slice::from_ref(fact));
        !events.iter().any(|it| it.effect(campaign).is_missed())
    };
    let mend = match fact.make_up_for(campaign, event) {
        Mend::Record(label, instead) => record(&label, vec![*instead, seen.clone()]),
        Mend::EnterAgain if works_now() => {
            record("Enter it again now", vec![fact.clone(), seen.clone()])
        }
        Mend::EnterAgain | Mend::StrikeOut => strike("Strike it out", id),
    };
    Finding {
        title: "A record lost its effect",
        at: None,
        words: format!("{} {}", sentence(what), sentence(why)),
        remedies: vec![mend, record("Leave it", vec![seen])],
    }
}

const MISSING: &str = "A colleague's backup, or scanning their phone, brings whatever is missing.";
