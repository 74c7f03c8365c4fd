//! Combat and sessions. The rules' worked examples are the files in `tests/scenarios/`.

mod board;
mod corrections;
mod game;
mod properties;
mod random;
mod rulings;
mod scenarios;
mod sessions;
