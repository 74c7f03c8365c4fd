//! A week at a glance, to share, print or export.

use std::fmt;

use super::campaign::{Campaign, Record};
use crate::aon::{CharacterId, words};

#[derive(Clone, Debug, PartialEq)]
pub struct WeekSummary {
    pub campaign: String,
    pub week: u32,
    pub closed: bool,
    /// In name order.
    pub rows: Vec<SummaryRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SummaryRow {
    pub who: CharacterId,
    pub name: String,
    pub player: String,
    /// "Present", "Absent" or "Dead".
    pub attendance: &'static str,
    /// Each swap, refusal, breach and restoring: a word, then the whole of it.
    pub decisions: Vec<(&'static str, String)>,
}

impl Campaign {
    /// The open week or the last one closed. Earlier weeks are in the log.
    pub fn week_summary(&self, week: u32) -> Option<WeekSummary> {
        let closing = (self.desk.last_close.as_deref()).filter(|closing| closing.week == week);
        if closing.is_none() && week != self.week {
            return None;
        }
        let attendance = |who| match closing {
            Some(closing) if closing.attended.contains(&who) => Some("Present"),
            Some(closing) if closing.absent.contains(&who) => Some("Absent"),
            _ if self.is_dead(who) => Some("Dead"),
            Some(_) => None,
            None if self.mark_of(who) == Some(false) => Some("Absent"),
            None => Some("Present"),
        };
        let in_words = |record: &Record| words::decision(&self.catalogue, &record.decision);
        let rows = self.roster().into_iter().filter_map(|(who, character)| {
            let theirs = self
                .desk
                .records_of(week)
                .filter(|record| record.who == who);
            Some(SummaryRow {
                who,
                name: character.name.clone(),
                player: character.player.clone(),
                attendance: attendance(who)?,
                decisions: theirs.map(in_words).collect(),
            })
        });
        Some(WeekSummary {
            campaign: self.name.clone(),
            week,
            closed: closing.is_some(),
            rows: rows.collect(),
        })
    }
}

/// Plain text for a chat group.
impl fmt::Display for WeekSummary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let so_far = if self.closed { "" } else { " so far" };
        writeln!(out, "{}: week {}{so_far}", self.campaign, self.week)?;
        for attendance in ["Present", "Absent", "Dead"] {
            let those = self.rows.iter().filter(|row| row.attendance == attendance);
            let names: Vec<&str> = those.map(|row| row.name.as_str()).collect();
            if !names.is_empty() {
                writeln!(out, "{attendance}: {}", names.join(", "))?;
            }
        }
        for row in self.rows.iter().filter(|row| !row.decisions.is_empty()) {
            writeln!(out, "\n{}", row.name)?;
            for (word, text) in &row.decisions {
                writeln!(out, "- {word}: {text}")?;
            }
        }
        Ok(())
    }
}
