//! Invitations, posts, cards and club files for players, and their requests.

pub(super) mod asking;
pub(super) mod cards;
pub(super) mod club_file;
pub(super) mod handout;
pub(super) mod homes;
pub(super) mod inbox;
pub(super) mod objections;
pub(super) mod post;
pub(super) mod requests;
pub(super) mod seal;
