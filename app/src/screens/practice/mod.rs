//! Ask and Practice: rulings on made-up situations, under the open campaign's house rules.

mod ask;
mod drill;
mod kept;
mod played;

pub use ask::Ask;
pub use drill::Practice;
pub use kept::PracticeProvider;
