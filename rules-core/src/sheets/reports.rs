//! The sheets that only go out: the week's summary and the log.

use super::SheetWriter;
use crate::aon::campaign::WeekSummary;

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
    let mut sheet = SheetWriter::new(&headings);
    let week = summary.week.to_string();
    for row in &summary.rows {
        let none = row.decisions.is_empty().then(Default::default);
        for (word, details) in row.decisions.iter().chain(&none) {
            sheet.row(&[
                &*week,
                &row.name,
                &row.player,
                row.attendance,
                word,
                details,
            ]);
        }
    }
    sheet.finish()
}
