//! A week at a glance, to share, print or export.

use std::fmt;

use super::Closing;
use super::words;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::club::Character;
use crate::names::{reading_order, undirected};

#[derive(Clone, Debug, PartialEq)]
pub struct WeekSummary {
    pub campaign: String,
    pub week: u32,
    pub closed: bool,
    /// In the order of the roster, which exports keep.
    pub rows: Vec<SummaryRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SummaryRow {
    pub who: CharacterId,
    pub name: String,
    pub player: String,
    /// "Present", "Absent" or "Dead", or "Not seen" while the week is open. "Not counted" if they
    /// are here only for a decision.
    pub attendance: &'static str,
    /// Each swap, refusal, breach and restoring: a word, then the whole of it.
    pub decisions: Vec<(&'static str, String)>,
}

const PRESENT: &str = "Present";
const ABSENT: &str = "Absent";
const NOT_SEEN: &str = "Not seen";
const DEAD: &str = "Dead";
const NOT_COUNTED: &str = "Not counted";

impl SummaryRow {
    /// `None` if they were neither present nor absent.
    pub(super) fn was_present(&self) -> Option<bool> {
        [PRESENT, ABSENT]
            .contains(&self.attendance)
            .then_some(self.attendance == PRESENT)
    }

    pub(super) fn was_dead(&self) -> bool {
        self.attendance == DEAD
    }
}

impl WeekSummary {
    /// For a screen or a printed page.
    pub fn in_reading_order(mut self) -> Self {
        self.rows.sort_by_cached_key(|it| reading_order(&it.name));
        self
    }

    /// The names of the present, absent, unseen and dead, without any group that is empty.
    pub fn attendance(&self) -> Vec<(&'static str, Vec<&str>)> {
        let groups = [PRESENT, ABSENT, NOT_SEEN, DEAD].into_iter().map(|word| {
            let those = self.rows.iter().filter(|row| row.attendance == word);
            (word, those.map(|row| row.name.as_str()).collect::<Vec<_>>())
        });
        groups.filter(|(_, names)| !names.is_empty()).collect()
    }
}

impl Campaign {
    /// None until a week has been closed in this season.
    pub fn last_close(&self) -> Option<&Closing> {
        (self.desk.last_close.as_deref()).filter(|it| it.week >= self.season.first_week)
    }

    /// The open week or the last one closed. The chronicle has the earlier ones.
    pub fn week_summary(&self, week: u32) -> Option<WeekSummary> {
        let closing = self.last_close().filter(|closing| closing.week == week);
        if closing.is_none() && week != self.week {
            return None;
        }
        // A closed week tells who was there then, whoever has retired, died or joined since.
        let attendance = |who, them: &Character| match closing {
            Some(closing) if closing.attended.contains(&who) => Some(PRESENT),
            Some(closing) if closing.absent.contains(&who) => Some(ABSENT),
            Some(closing) => closing.dead.contains(&who).then_some(DEAD),
            None if them.retired => None,
            None if self.is_dead(who) => Some(DEAD),
            None if self.mark_of(who) == Some(false) => Some(ABSENT),
            None if self.has_been_seen(who) => Some(PRESENT),
            None => Some(NOT_SEEN),
        };
        let players = (self.characters.iter()).filter(|(_, them)| !them.physique.monster);
        let rows = players.filter_map(|(&who, them)| {
            let theirs = self.desk.records_of(week).filter(|it| it.who == who);
            let decisions: Vec<_> = theirs
                .flat_map(|it| words::record(&self.catalogue, it))
                .collect();
            let otherwise = (!decisions.is_empty()).then_some(NOT_COUNTED);
            Some(SummaryRow {
                who,
                name: them.name.clone(),
                player: them.player.clone(),
                attendance: attendance(who, them).or(otherwise)?,
                decisions,
            })
        });
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_cached_key(|row| row.name.to_lowercase());
        Some(WeekSummary {
            campaign: self.name.clone(),
            week,
            closed: closing.is_some(),
            rows,
        })
    }
}

/// Plain text for a chat group, and so without the referees' notes.
impl fmt::Display for WeekSummary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |words: String| writeln!(out, "{}", undirected(words));
        let so_far = if self.closed { "" } else { " so far" };
        line(format!("{}: week {}{so_far}", self.campaign, self.week))?;
        for (attendance, names) in self.attendance() {
            line(format!("{attendance}: {}", names.join(", ")))?;
        }
        for row in self.rows.iter().filter(|row| !row.decisions.is_empty()) {
            line(format!("\n{}", row.name))?;
            for (word, text) in &row.decisions {
                line(format!("- {word}: {}", words::without_note(text)))?;
            }
        }
        Ok(())
    }
}
