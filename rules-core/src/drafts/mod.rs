//! What has been entered in a form and not yet saved. Knows no game.

mod changes;
mod editing;
mod patch;

pub use editing::Editing;
