//! Aon's page as players read it. Whose rule something is matters only to referees.

use super::text::RULING_MARK;

/// What the page says about its own marks.
const NOTES: [&str; 2] = [
    " ◆ A diamond marks this project's ruling on a gap, to the end of its sentence or bracket. \
     The rest is the source's rule.",
    "◆ All of this section is a project ruling. ",
];

/// The same rules, with no sign of which are this project's.
pub fn without_ruling_marks(markdown: &str) -> String {
    let rules = (NOTES.iter()).fold(markdown.to_owned(), |text, note| text.replace(note, ""));
    rules.replace(&format!("{RULING_MARK} "), "")
}
