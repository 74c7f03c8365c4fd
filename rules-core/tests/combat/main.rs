//! Combat and sessions. The rules' worked examples are the files in `tests/scenarios/`.

mod scenarios;
