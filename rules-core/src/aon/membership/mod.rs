//! A player's tie to a club: what their phone is sent, and what it asks for.

mod announcing;
mod apply;
mod asking;
mod cards;
mod club_file;
mod facts;
mod family;
mod handout;
mod homes;
pub(crate) mod limits;
mod merging;
mod my_referee;
mod news;
mod post;
mod request;
mod snapshots;
mod state;
pub mod words;

pub use announcing::{Announce, PostGaps};
pub(crate) use asking::SEALS_MAX;
pub use asking::{Asking, SealedRequests, unanswered};
pub(crate) use cards::Cards;
pub use cards::{card_for, verdict_for};
pub use facts::{
    Answer, Card, ClubFile, Invitation, Issue, Kit, MembershipFact, Request, Snapshot, Wish,
};
pub use handout::Handout;
pub use homes::Games;
pub use my_referee::{Newcomer, Unfinished, Withdraw};
pub use post::Post;
pub use state::Membership;
