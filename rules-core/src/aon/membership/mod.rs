//! A player's tie to a club: what their phone is sent, and what it asks for.

mod apply;
mod facts;
pub mod words;

pub use facts::{Answer, Card, Invitation, Issue, Kit, Membership, MembershipFact, Snapshot};
