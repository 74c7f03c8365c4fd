//! Cards and club files for players, and their requests.

pub(super) mod club_file;
pub(super) mod inbox;
pub(super) mod player;
pub(super) mod requests;
