//! The spreadsheets that only go out: the week's summary and the log.

use super::write::SpreadsheetWriter;
use crate::aon::campaign::{Campaign, Family, Happening};
use crate::aon::desk::WeekSummary;
use crate::journal::Replay;
use crate::time::Timestamp;

/// A row for each decision, and one for each character who had none.
pub fn write_week(summary: &WeekSummary) -> String {
    let headings = [
        "Week",
        "Name",
        "Player",
        "Attendance",
        "Decision",
        "Details",
    ];
    let mut spreadsheet = SpreadsheetWriter::new(&headings);
    let week = summary.week.to_string();
    for row in &summary.rows {
        let none = row.decisions.is_empty().then(Default::default);
        for (decision, details) in row.decisions.iter().chain(&none) {
            spreadsheet.row(&[
                &*week,
                &row.name,
                &row.player,
                row.attendance,
                decision,
                details,
            ]);
        }
    }
    spreadsheet.finish()
}

/// Oldest first. `local` gives an instant's date and time of day, which need a time zone.
pub fn write_log(
    replay: &Replay<Campaign>,
    now: Timestamp,
    local: impl Fn(Timestamp) -> (String, String),
) -> String {
    let campaign = replay.state_at(now);
    let mut spreadsheet = SpreadsheetWriter::new(&["Date", "Time", "Source", "What", "Outcome"]);
    replay.log(now, &mut |line| {
        let mut outcomes: Vec<_> = (line.events.iter().map(|it| it.words(&campaign))).collect();
        outcomes.retain(|outcome| !outcome.is_empty());
        let (source, what, outcome) = match line.entry.and_then(|entry| entry.fact()) {
            None => ("Clock", outcomes.join(" "), String::new()),
            Some(fact) => {
                let source = if line.struck { "Struck out" } else { "Entry" };
                (source, fact.words(&campaign), outcomes.join(" "))
            }
        };
        let (date, time) = local(line.at);
        spreadsheet.row(&[&*date, &time, source, &what, &outcome]);
    });
    spreadsheet.finish()
}
