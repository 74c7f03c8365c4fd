//! Halt and the counts towards death, which every screen shows during play.

use serde::Serialize;

use super::fight::FightTap;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Timer, TriageChange};
use crate::aon::control::Offer;
use crate::aon::field::Urgency;
use crate::aon::stored::Triage;
use crate::journal::{Book, FORECAST};
use crate::names::{split_at_difference, undirected};
use crate::time::{Span, Timestamp};

const UNLESS_HELPED: &str = "unless helped";

#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// Worst first, and then those who are dead unless helped.
    pub all: Vec<Count>,
    /// What to say if there are none.
    pub calm: &'static str,
    pub halt: Offer<FightTap>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub who: CharacterId,
    /// As on a [tile](super::Tile).
    pub name: (String, String),
    pub triage: Triage,
    /// The state whose colour it wears: a count to death looks grave, however well they are.
    pub danger: Triage,
    /// What follows the triage word, such as "dead in".
    pub words: String,
    /// What to count down to, after the words.
    pub until: Option<Timestamp>,
}

impl Counts {
    /// `None` outside play. A player's phone has no session, so it is in play while it shows Me or
    /// has something to halt.
    pub fn of(campaign: &Campaign, shows_me: bool) -> Option<Self> {
        let is_halted = campaign.field.is_halted();
        let has_something_to_halt =
            is_halted || campaign.field.clock_is_running() || campaign.fight_clock().is_some();
        let plays = shows_me
            && campaign
                .player
                .is_some_and(|who| !campaign.has_left_play(who));
        if campaign.is_left_on() || !(campaign.session.is_on() || has_something_to_halt || plays) {
            return None;
        }
        let running = campaign.worst_changes().into_iter();
        let mut all = Vec::from_iter(running.map(|it| (it.who, Some(it))));
        if !is_halted {
            all.extend(
                campaign
                    .dead_unless_helped()
                    .into_iter()
                    .map(|who| (who, None)),
            );
        }
        let names = Vec::from_iter(all.iter().map(|it| campaign.name_of(it.0)));
        let count = |(&(who, change), (start, end)): (&(_, Option<TriageChange>), (&str, &str))| {
            let triage = campaign.field.fighter(who)?.triage();
            Some(Count {
                who,
                name: (undirected(start), undirected(end)),
                triage,
                danger: match change {
                    Some(it) if it.to == Triage::Dead => Triage::Dying,
                    _ => triage.max(Triage::Wounded),
                },
                words: change.map_or(UNLESS_HELPED.into(), |it| format!("{} in", it.to)),
                until: change.map(|it| it.at),
            })
        };
        let named = all.iter().zip(split_at_difference(&names));
        Some(Self {
            all: named.filter_map(count).collect(),
            calm: match all.is_empty().then(|| campaign.urgency()) {
                _ if is_halted => "Game halted",
                Some(Urgency::WoundsHeld) => "Wounds wait until the fight ends.",
                _ => "Nobody is dying.",
            },
            halt: FightTap::halt_or_resume(campaign),
        })
    }
}

/// One count, and the time for which it is true. `www/early/counts.js` reads a list of these.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ForeseenCount {
    pub name: String,
    pub triage: Triage,
    pub words: String,
    /// These three are by the phone's own clock.
    pub from: Timestamp,
    pub to: Option<Timestamp>,
    pub until: Option<Timestamp>,
}

impl ForeseenCount {
    /// Every count that will show if nothing more is entered. Those of any one time are worst first.
    pub fn all(campaign: &Campaign, offset: Span) -> Vec<Self> {
        let changes = campaign.coming_changes();
        let mut counts = Vec::new();
        for (place, next) in changes.iter().enumerate() {
            let Some(them) = campaign.field.fighter(next.who) else {
                continue;
            };
            let is_theirs = |it: &&TriageChange| it.who == next.who;
            let (from, triage) = (changes[..place].iter().rfind(is_theirs))
                .map_or((campaign.field.now(), them.triage()), |it| (it.at, it.to));
            let last = changes.iter().rfind(is_theirs);
            let goal = last.filter(|_| them.has(Timer::DeathCount)).unwrap_or(next);
            let count = Self {
                name: undirected(campaign.name_of(next.who)),
                triage,
                words: format!("{} in", goal.to),
                from: from - offset,
                to: Some(next.at - offset),
                until: Some(goal.at - offset),
            };
            if next.to == Triage::Dead {
                let dead = Self {
                    triage: Triage::Dead,
                    words: UNLESS_HELPED.into(),
                    from: next.at - offset,
                    to: None,
                    until: None,
                    ..count.clone()
                };
                counts.push(((true, next.worst_first()), dead));
            }
            counts.push(((false, goal.worst_first()), count));
        }
        counts.sort_by(|a, b| a.0.cmp(&b.0));
        counts.into_iter().map(|it| it.1).collect()
    }

    /// Leaves them for the loading page. Storage drops them whenever the entries change, so they
    /// need writing only then, or if those left `may_be_stale`.
    pub fn leave_in(book: &Book<Campaign>, may_be_stale: bool) {
        let (folder, offset) = (book.folder(), book.clock_offset());
        if may_be_stale {
            folder.remove(FORECAST);
        }
        if folder.units(FORECAST).is_some() {
            return;
        }
        let mut counts = Self::all(&book.state(), offset);
        // An entry from a fast clock waits for its time, and may then stop any of them.
        if let Some((due, _)) = book.replay().waiting().next() {
            let last = due - offset;
            counts
                .iter_mut()
                .for_each(|it| it.to = Some(it.to.map_or(last, |to| to.min(last))));
        }
        if let Some(json) = serde_json::to_string(&counts)
            .ok()
            .filter(|_| !counts.is_empty())
        {
            folder.offer(FORECAST, &json);
        }
    }
}
