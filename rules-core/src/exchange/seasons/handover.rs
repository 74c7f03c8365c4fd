//! Handing over to next year's referees: a list on the new referee's phone, which ticks itself off.

use super::late::Lateness;
use super::shelf::shelf;
use crate::aon::campaign::Campaign;
use crate::aon::keys::Tie;
use crate::journal::Book;
use crate::time::{Span, Timestamp};

const NOTE: &str = "matched";
/// A match that is older says little of what the other phone has now.
const MATCH_LASTS: Span = Span::hours(7 * 24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandoverStep {
    OwnName,
    Match,
    LateRecords,
    /// With its number and name.
    OldSeason(u32, String),
    Link,
    Backup,
}

/// Each step with whether it is done. Once all are, this phone holds everything.
pub fn handover(book: &Book<Campaign>) -> Vec<(HandoverStep, bool)> {
    let campaign = book.state();
    let matched = (book.folder().note::<Timestamp>(NOTE))
        .filter(|&at| book.now() - at < MATCH_LASTS && book.loss().is_none());
    let mut steps = vec![
        (
            HandoverStep::OwnName,
            campaign.referee_on(book.writer().phone()).is_some(),
        ),
        (HandoverStep::Match, matched.is_some()),
    ];
    steps.extend(
        Lateness::of(book)
            .notice()
            .map(|_| (HandoverStep::LateRecords, false)),
    );
    let seasons = shelf(book).into_iter();
    steps.extend(seasons.map(|it| {
        (
            HandoverStep::OldSeason(it.id.season(), it.past.name),
            it.is_held_whole,
        )
    }));
    let is_linked = matches!(Tie::of(book, &campaign), Tie::On(_));
    steps.extend(campaign.login().map(|_| (HandoverStep::Link, is_linked)));
    let backup = book.last_backup().zip(matched);
    steps.push((
        HandoverStep::Backup,
        backup.is_some_and(|((at, _), matched)| at >= matched),
    ));
    steps
}

/// A scan has shown that this phone and another hold the same entries.
pub(crate) fn note_matched(book: &Book<Campaign>) {
    // A note would list a campaign that never came.
    if !book.held().is_empty() {
        book.folder().keep_note(NOTE, &book.now());
    }
}

impl HandoverStep {
    /// Its title, and how it is done.
    pub fn words(&self) -> (String, &'static str) {
        let (title, how) = match self {
            Self::OwnName => ("Give your name", "So that the log says who ruled what"),
            Self::Match => (
                "Match the old referee's phone",
                "Scan each other until both phones match",
            ),
            Self::LateRecords => (
                "Settle last season's late records",
                "Enter them, or leave them",
            ),
            Self::OldSeason(_, name) => {
                return (
                    format!("Open their file of {name}"),
                    "It is checked as it opens. Keep it safe",
                );
            }
            Self::Link => ("Turn the live link on", "Ask them who runs its server, too"),
            Self::Backup => ("Save a backup", "Keep it somewhere other than this phone"),
        };
        (title.into(), how)
    }
}
