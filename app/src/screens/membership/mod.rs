//! What a referee gives out to players, and a player's own page for their club.

mod handouts;
mod my_referee;
mod newcomer;
mod post;

pub use handouts::{CardOffer, Cards, ClubFileOffer, VerdictOffer};
pub use my_referee::MyReferee;
pub use post::WeeklyPost;
