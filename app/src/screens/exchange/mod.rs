//! Passing entries between referees, and opening whatever arrives.

mod app_address;
mod arrival;
mod changes;
mod clocks;
mod handout;
mod hub;
mod meeting;
mod receive;
mod review;

pub use app_address::AppAddress;
pub use clocks::Clocks;
pub use hub::Hub;
pub use meeting::GuidedExchange;
pub use receive::{Invited, Receive};
pub use review::Review;
