//! The terms in which each feature says what a merge will change, and what it has put in doubt.

mod change;
mod changes;
mod finding;

pub use change::{Change, Severity};
pub(crate) use change::{from_to, naming, reworded};
pub use changes::{Changes, Topic};
pub use finding::{Finding, Mend, Remedy};
pub(crate) use finding::{let_stand, record, strike};
