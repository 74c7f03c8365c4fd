//! A page for each session and each week.

use super::{Chronicle, Moment, Part, PastSession};
use crate::aon::campaign::Campaign;
use crate::aon::desk::WeekSummary;
use crate::journal::EntryId;
use crate::names::{reading_order, search_finds, undirected};
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageId {
    Session(EntryId),
    Week(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub id: PageId,
    pub title: String,
    /// When a session began, or a week closed.
    pub at: Timestamp,
    pub week: u32,
    /// Who was there, such as "Crewed" and their names.
    pub people: Vec<(String, String)>,
    pub notes: String,
    pub moments: Vec<Moment>,
}

impl Page {
    /// Its first line that has those words.
    pub fn line_with(&self, query: &str) -> Option<&str> {
        let mut lines = ([self.title.as_str()].into_iter().chain(self.notes.lines()))
            .chain(self.moments.iter().map(|it| it.words.as_str()))
            .chain(self.people.iter().map(|(_, names)| names.as_str()));
        lines.find(|line| search_finds(query, line))
    }
}

impl Chronicle {
    /// Newest first. `campaign` is the state now.
    pub fn pages(&self, campaign: &Campaign) -> Vec<Page> {
        let sessions = self
            .sessions
            .iter()
            .map(|it| self.session_page(it, campaign));
        let weeks = self.weeks.iter().map(|(at, it)| self.week_page(*at, it));
        let mut pages: Vec<_> = sessions.chain(weeks).collect();
        pages.sort_by_cached_key(|page| page.at);
        pages.reverse();
        pages
    }

    fn session_page(&self, session: &PastSession, campaign: &Campaign) -> Page {
        let players = session
            .those_who(Part::Played)
            .map(|who| campaign.name_of(who));
        let people = [
            ("Refereed", session.people_who(Part::Refereed, campaign)),
            ("Played", players.collect()),
            ("Crewed", session.people_who(Part::Crewed, campaign)),
        ];
        let first = self.moments.partition_point(|it| it.at < session.began);
        let is_during = |it: &&Moment| session.ended.is_none_or(|end| it.at <= end);
        Page {
            id: PageId::Session(session.id()),
            title: match session.written.name.as_str() {
                "" => format!("A session in week {}", session.week),
                name => undirected(name),
            },
            at: session.began,
            week: session.week,
            people: named(people.into()),
            notes: undirected(&session.written.notes),
            moments: self.moments[first..]
                .iter()
                .take_while(is_during)
                .cloned()
                .collect(),
        }
    }

    fn week_page(&self, at: Timestamp, summary: &WeekSummary) -> Page {
        let week = summary.week;
        Page {
            id: PageId::Week(week),
            title: format!("Week {week}"),
            at,
            week,
            people: named(summary.attendance()),
            notes: String::new(),
            moments: self
                .moments
                .iter()
                .filter(|it| it.week == week)
                .cloned()
                .collect(),
        }
    }
}

fn named(groups: Vec<(&str, Vec<&str>)>) -> Vec<(String, String)> {
    let groups = groups.into_iter().filter(|(_, names)| !names.is_empty());
    groups
        .map(|(label, mut names)| {
            names.sort_by_cached_key(|it| reading_order(it));
            (label.into(), undirected(names.join(", ")))
        })
        .collect()
}
