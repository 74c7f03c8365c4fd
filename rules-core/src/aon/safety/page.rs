//! Reading and changing a safety page.

use super::{SafetyFact, SafetyLine, SafetyPage};
use crate::aon::AdventureId;

impl SafetyPage {
    pub fn is_empty(&self) -> bool {
        self.lines().next().is_none()
    }

    pub fn line(&self, line: SafetyLine) -> &str {
        match line {
            SafetyLine::Number => &self.number,
            SafetyLine::FirstAider => &self.first_aider,
            SafetyLine::Kit => &self.kit,
            SafetyLine::Address => &self.address,
            SafetyLine::Access => &self.access,
        }
    }

    /// Those that are filled in, the most urgent first.
    pub fn lines(&self) -> impl Iterator<Item = (SafetyLine, &str)> {
        let all = SafetyLine::ALL.iter().map(|&line| (line, self.line(line)));
        all.filter(|it| !it.1.is_empty())
    }

    pub fn write(&mut self, line: SafetyLine, text: String) {
        *match line {
            SafetyLine::Number => &mut self.number,
            SafetyLine::FirstAider => &mut self.first_aider,
            SafetyLine::Kit => &mut self.kit,
            SafetyLine::Address => &mut self.address,
            SafetyLine::Access => &mut self.access,
        } = text;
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
