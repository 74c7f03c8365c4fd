//! What a user can do about the post and their requests.

mod announcing;
mod my_referee;

pub use announcing::{Announce, PostGaps};
pub use my_referee::Withdraw;
