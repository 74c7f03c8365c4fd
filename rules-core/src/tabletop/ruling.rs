//! What the referee is told: a verdict, the sums behind it, and what follows from it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Mixed,
    Bad,
    Dire,
}

/// An itemised sum. Its total is always that of its terms, so the two cannot disagree.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    pub title: String,
    pub terms: Vec<(String, i32)>,
}

impl Sum {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            terms: Vec::new(),
        }
    }

    /// Adds a term that is shown even when it is 0.
    pub fn show(&mut self, label: &str, value: i32) {
        self.terms.push((label.to_owned(), value));
    }

    /// Adds a term, unless it is 0.
    pub fn add(&mut self, label: &str, value: i32) {
        if value != 0 {
            self.show(label, value);
        }
    }

    /// Lifts the total to `least`, as a term of its own.
    pub fn floor(&mut self, least: i32) {
        let lift = least.saturating_sub(self.total()).max(0);
        self.add(&format!("Never below {least}"), lift);
    }

    pub fn total(&self) -> i32 {
        let values = self.terms.iter().map(|(_, value)| *value);
        values.fold(0, i32::saturating_add)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// Who did what.
    pub subject: String,
    pub verdict: String,
    pub tone: Tone,
    pub sums: Vec<Sum>,
    pub notes: Vec<String>,
}

impl Ruling {
    pub fn new(subject: &str, verdict: &str) -> Self {
        Self {
            subject: subject.to_owned(),
            verdict: verdict.to_owned(),
            ..Self::default()
        }
    }

    pub fn note(&mut self, note: &str) {
        self.notes.push(note.to_owned());
    }
}
