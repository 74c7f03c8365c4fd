//! Ask and Practice: rulings on made-up situations, under the open campaign's house rules.

mod ask;
mod played;
mod practice;

pub use ask::Ask;
pub use practice::{Practice, PracticeProvider};
