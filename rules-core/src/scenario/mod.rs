//! Runs scenario files, whose syntax is in `docs/rules/scenarios.md`. Each step becomes the
//! entries that the app would record, in a real journal, and no rule is decided here.

mod club_rules;
mod expect;
mod line;
mod setup;
mod steps;

use std::fmt;

use line::Line;
use steps::Stage;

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

/// Runs every scenario in a file's text.
pub fn run(text: &str) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    let mut stage = None;
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let text = text.split('#').next().unwrap_or_default().trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if verb.eq_ignore_ascii_case("scenario") {
            outcomes.push(Outcome {
                title: rest.trim().into(),
                failures: Vec::new(),
            });
            stage = Some(Stage::new());
        } else if verb.is_empty() {
            continue;
        } else if let (Some(playing), Some(outcome)) = (&mut stage, outcomes.last_mut()) {
            let problems = play(playing, verb, rest).unwrap_or_else(|cause| {
                stage = None;
                vec![Problem::Unreadable(cause)]
            });
            outcome.failures.extend(
                problems
                    .into_iter()
                    .map(|problem| Failure { line, problem }),
            );
        } else if outcomes.is_empty() {
            let problem = Problem::Unreadable("a file starts with \"scenario TITLE\"".into());
            outcomes.push(Outcome {
                title: "untitled".into(),
                failures: vec![Failure { line, problem }],
            });
        }
    }
    outcomes
}

fn play(stage: &mut Stage, verb: &str, rest: &str) -> Result<Vec<Problem>, String> {
    let mut line = Line::read(rest);
    match verb.to_ascii_lowercase().as_str() {
        "expect" => stage.expect(line),
        verb => stage
            .step(verb, &mut line)
            .and_then(|()| line.finish())
            .map(|()| Vec::new()),
    }
}
