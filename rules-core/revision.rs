//! Which source files count towards the rules revision. `build.rs` and the layout tests share it.

use std::path::Path;

/// Modules, at any depth, that a replay never runs.
const NEVER_REPLAYED: [&str; 14] = [
    "api",
    "controls",
    "drafts",
    "exchange",
    "fairness",
    "inbox",
    "merging",
    "practice",
    "rulebook",
    "scenario",
    "spreadsheets",
    "website",
    "words",
    "yearbook",
];

/// A new file counts unless it is in one of those modules, and
/// `tests/layout` fails if a replay comes to use anything that does not count.
pub fn can_change_a_state(file: &Path) -> bool {
    let module = file.with_extension("");
    !(module.iter()).any(|part| NEVER_REPLAYED.iter().any(|name| part == *name))
}
