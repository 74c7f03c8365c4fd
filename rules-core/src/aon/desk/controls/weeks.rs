//! The control that closes and reopens weeks. Those can strike entries out and put them back, so
//! its taps act on the book and make no [`Deed`](crate::aon::control::Deed).

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Offer, Said};
use crate::aon::desk::Role;
use crate::aon::desk::inbox::waiting_this_week;
use crate::journal::{Book, EntryId};
use crate::phrases::{counted, listed};

/// Each names its week, since a toast's offer can outlast the week that it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeekTap {
    Close(u32),
    CloseAnyway(u32),
    /// For a player with no referee.
    CloseOwn {
        week: u32,
        who: CharacterId,
        played: bool,
    },
    Reopen(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WeekOutcome {
    /// Nothing was recorded. The button's label comes with its tap.
    Warned {
        words: String,
        anyway: (&'static str, WeekTap),
    },
    /// The week's summary tells the rest.
    Closed(u32),
    Said(Said),
    /// Putting `closes` back undoes it.
    Reopened {
        words: String,
        closes: Vec<EntryId>,
    },
}

impl WeekTap {
    pub fn closing(campaign: &Campaign) -> Offer<Self> {
        let week = campaign.week;
        Offer::new(Self::Close(week), format!("Close week {week}"))
    }

    /// Only the week last closed can be reopened.
    pub fn reopening(campaign: &Campaign, week: u32) -> Option<Offer<Self>> {
        is_last_closed(campaign, week)
            .then(|| Offer::new(Self::Reopen(week), format!("Reopen week {week}")))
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
        let campaign = book.state();
        match self {
            Self::Close(week) | Self::CloseAnyway(week) if week != campaign.week => {
                WeekOutcome::Closed(week)
            }
            Self::Close(week) => match warning(&campaign, &waiting_this_week(book)) {
                Some(words) => WeekOutcome::Warned {
                    words,
                    anyway: ("Close anyway", Self::CloseAnyway(week)),
                },
                None => Self::CloseAnyway(week).perform(book),
            },
            Self::CloseAnyway(week) => {
                book.close_week();
                WeekOutcome::Closed(week)
            }
            Self::CloseOwn { week, who, played } if week == campaign.week => {
                WeekOutcome::Said(Said {
                    words: format!("Week {week} is over."),
                    entries: book.close_own_week(who, played),
                })
            }
            Self::Reopen(week) if is_last_closed(&campaign, week) => WeekOutcome::Reopened {
                words: format!("Week {week} is open again."),
                closes: book.reopen_week(),
            },
            Self::CloseOwn { .. } | Self::Reopen(_) => WeekOutcome::Said(Said::default()),
        }
    }
}

fn is_last_closed(campaign: &Campaign, week: u32) -> bool {
    (campaign.desk.last_close.as_ref()).is_some_and(|closing| closing.week == week)
}

/// The dead earn nothing for the week, and a swap belongs to the week in which it is judged.
fn warning(campaign: &Campaign, asking: &[CharacterId]) -> Option<String> {
    let in_doubt = campaign.dead_unless_helped();
    if !in_doubt.is_empty() {
        let names = in_doubt.iter().map(|&who| campaign.name_of(who).to_owned());
        let names = listed(names.collect(), "and");
        return Some(format!(
            "Settle {names} first. Dead unless helped earns no week of play."
        ));
    }
    let waiting = counted(
        asking.len(),
        "player's request has",
        "players' requests have",
    );
    (!asking.is_empty())
        .then(|| format!("{waiting} no verdict yet, and would count for next week."))
}
