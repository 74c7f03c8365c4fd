//! The control that closes a week and undoes that. Striking out undoes neither, so its taps act on
//! the book and make no [`Deed`](crate::aon::control::Deed).

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::Offer;
use crate::aon::desk::inbox::waiting_this_week;
use crate::aon::desk::{DeskFact, Role};
use crate::journal::Book;

/// Each names its week, since an offer can outlast the week that it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeekTap {
    /// Closes it if nothing is unsettled.
    Close(u32),
    /// From the sheet, which has said what is left unsettled. It never guesses who came.
    CloseAnyway(u32),
    /// For a player with no referee.
    CloseOwn {
        week: u32,
        who: CharacterId,
        played: bool,
    },
    UndoClose(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WeekOutcome {
    /// Nothing was recorded, and the [`CloseSheet`](super::CloseSheet) has the questions.
    Asks,
    /// The week's page tells the rest.
    Closed(u32),
    ClosedOwn {
        words: String,
        undo: WeekTap,
    },
    Undone(String),
    /// Why nothing was recorded, as when the week has moved on since it was offered.
    Stale(String),
}

/// What closing the open week would otherwise decide unasked.
pub(super) struct Unsettled {
    pub unseen: Vec<CharacterId>,
    /// Whose swaps wait at the desk.
    pub swaps: Vec<CharacterId>,
    /// Whose requests wait outside the journal.
    pub asking: Vec<CharacterId>,
    pub session_is_on: bool,
    pub deaths: Vec<CharacterId>,
}

impl Unsettled {
    pub fn of(book: &Book<Campaign>) -> Self {
        let (campaign, asking) = (book.state(), waiting_this_week(book));
        let mut deaths = campaign.dead_unless_helped();
        deaths.extend(campaign.session.spared.keys());
        Self {
            unseen: campaign.roll_count(&asking).unseen,
            swaps: campaign.desk.waiting.iter().map(|ask| ask.who).collect(),
            asking,
            session_is_on: campaign.session.is_on(),
            deaths,
        }
    }

    pub fn is_nothing(&self) -> bool {
        let lists = [&self.unseen, &self.swaps, &self.asking, &self.deaths];
        !self.session_is_on && lists.iter().all(|it| it.is_empty())
    }
}

impl WeekTap {
    pub fn closing(campaign: &Campaign) -> Offer<Self> {
        let week = campaign.week;
        Offer::new(Self::Close(week), format!("Close week {week}"))
    }

    /// Only the latest close can be undone.
    pub fn undoing(campaign: &Campaign, week: u32) -> Option<Offer<Self>> {
        let is_latest = campaign.last_close().is_some_and(|it| it.week == week);
        (is_latest && campaign.role() != Role::Member)
            .then(|| Offer::new(Self::UndoClose(week), "Undo close"))
    }

    /// With no referee, a player moves their own weeks on.
    pub fn closing_own(campaign: &Campaign, who: CharacterId) -> Vec<Offer<Self>> {
        let week = campaign.week;
        let offer = |played, label| Offer::new(Self::CloseOwn { week, who, played }, label);
        match campaign.role() {
            Role::Alone => vec![offer(true, "I played"), offer(false, "I missed it")],
            Role::Referee | Role::Member => Vec::new(),
        }
    }

    pub fn perform(self, book: &mut Book<Campaign>) -> WeekOutcome {
        book.finish_rebuild();
        let campaign = book.state();
        match self {
            Self::Close(week) | Self::CloseAnyway(week) if week < campaign.week => {
                WeekOutcome::Closed(week)
            }
            Self::Close(week) | Self::CloseAnyway(week) | Self::CloseOwn { week, .. }
                if week != campaign.week =>
            {
                stale(&campaign)
            }
            Self::Close(_) if !Unsettled::of(book).is_nothing() => WeekOutcome::Asks,
            Self::CloseAnyway(_) if !Unsettled::of(book).unseen.is_empty() => WeekOutcome::Asks,
            Self::Close(week) | Self::CloseAnyway(week) => {
                close(book, Campaign::close_week);
                WeekOutcome::Closed(week)
            }
            Self::CloseOwn { week, who, played } => {
                let (present, absent) = [who].into_iter().partition(|_| played);
                close(book, |_| DeskFact::close(week, present, absent));
                WeekOutcome::ClosedOwn {
                    words: format!("Week {week} is over."),
                    undo: Self::UndoClose(week),
                }
            }
            Self::UndoClose(week) if Self::undoing(&campaign, week).is_some() => {
                // Damage to what a checkpoint covers shows only once it is read.
                book.verify();
                if book.replay().rests_on_close_of(week) {
                    return WeekOutcome::Stale(format!(
                        "Week {week} stays closed, since its close is part of the last good copy. \
                         Repair the club's records first."
                    ));
                }
                book.undo_closes_from(week);
                WeekOutcome::Undone(format!(
                    "Week {week} is open again, and everything since its close belongs to it."
                ))
            }
            Self::UndoClose(_) => stale(&campaign),
        }
    }
}

fn close(book: &mut Book<Campaign>, fact: impl FnOnce(&Campaign) -> DeskFact) {
    // An older app may have left this week's close struck out, with the next week begun. A
    // colleague's close that only waits for its time is a twin, and stays.
    let week = book.state().week;
    if book.replay().has_struck_close_from(week) {
        book.undo_closes_from(week);
    }
    book.record(vec![fact(&book.state()).into()]);
}

fn stale(campaign: &Campaign) -> WeekOutcome {
    WeekOutcome::Stale(format!(
        "Nothing changed: it is week {} now.",
        campaign.week
    ))
}
