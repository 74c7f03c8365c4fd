//! Players' requests on a referee's phone: where they wait, and judging them.

mod objections;
mod queue;
mod verdicts;

pub use objections::{Acceptance, Objection};
pub(crate) use queue::restore_requests;
pub use queue::{
    Intake, accept_all_legal, receive_requests, requests, requests_waiting, waiting_this_week,
};
