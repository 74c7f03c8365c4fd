//! What running a scenario found.

use std::fmt;

/// How one scenario went. It passed if there are no failures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub title: String,
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Counted from 1.
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The rest of the scenario is not run.
    Unreadable(String),
    Mismatch {
        subject: String,
        expected: String,
        actual: String,
    },
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(out, "cannot read this line: {cause}"),
            Self::Mismatch {
                subject,
                expected,
                actual,
            } => {
                write!(out, "{subject}: expected {expected}, actual {actual}")
            }
        }
    }
}

impl Outcome {
    /// A line for each failure, starting `file:line:`.
    pub fn complaints(&self, file: &str) -> Vec<String> {
        let title = &self.title;
        (self.failures.iter())
            .map(|Failure { line, problem }| format!("{file}:{line}: {problem} (in \"{title}\")"))
            .collect()
    }
}
