//! A player's tie to a club: what their phone is sent, and what it asks for.

mod apply;
mod asking;
mod cards;
mod club_file;
mod facts;
mod handout;
mod homes;
mod post;
mod request;
pub mod words;

pub(crate) use asking::SEALS_MAX;
pub use asking::{Asking, SealedRequests, unanswered};
pub(crate) use cards::Cards;
pub use cards::{card_for, verdict_for};
pub use club_file::ClubFile;
pub(crate) use club_file::house_rules;
pub use facts::{Answer, Card, Invitation, Issue, Kit, Membership, MembershipFact, Snapshot};
pub use handout::Handout;
pub use homes::Games;
pub use post::Post;
pub use request::{Request, Wish};
