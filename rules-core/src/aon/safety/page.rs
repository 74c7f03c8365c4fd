//! Reading and changing a safety page.

use super::{SafetyFact, SafetyLine, SafetyPage};
use crate::aon::AdventureId;

impl SafetyPage {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn line(&self, line: SafetyLine) -> &str {
        self.0.get(&line).map_or("", String::as_str)
    }

    /// Those that are filled in, the most urgent first.
    pub fn lines(&self) -> impl Iterator<Item = (SafetyLine, &str)> {
        self.0.iter().map(|(&line, text)| (line, text.as_str()))
    }

    pub fn write(&mut self, line: SafetyLine, text: String) {
        match text.is_empty() {
            true => self.0.remove(&line),
            false => self.0.insert(line, text),
        };
    }

    /// The emergency number as a phone dials it, if it is just one number.
    pub fn number_to_dial(&self) -> Option<String> {
        let typed = self.line(SafetyLine::Number).trim();
        let (plus, rest) = typed.split_at(usize::from(typed.starts_with('+')));
        // "+44 (0)20" is dialled without its 0.
        let rest = rest.replace(if plus.is_empty() { " " } else { "(0)" }, "");
        let digits = rest.replace([' ', '-', '.', '(', ')'], "");
        let is_a_number =
            (2..=15).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
        is_a_number.then(|| format!("{plus}{digits}"))
    }

    /// The facts that make `new` of it.
    pub(crate) fn edits_to(&self, new: &Self, site: Option<AdventureId>) -> Vec<SafetyFact> {
        let lines = SafetyLine::ALL
            .iter()
            .map(|&line| (line, new.line(line).trim()));
        (lines.filter(|&(line, text)| text != self.line(line)))
            .map(|(line, text)| SafetyFact::Write(site, line, text.into()))
            .collect()
    }
}
