//! A player's own page for their club.

mod my_referee;

pub use my_referee::MyReferee;
