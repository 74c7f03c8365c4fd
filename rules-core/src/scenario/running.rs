//! Going through a file, line by line.

use super::line::Line;
use super::outcome::{Failure, Outcome, Problem};
use super::stage::Stage;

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
