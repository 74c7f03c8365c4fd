//! The rule book: its pages, which are fetched as Markdown, what a campaign adds to them, and the
//! search.

mod additions;
mod call_reference;
mod everyday;
mod markdown;
mod page;
mod query;
mod rulings;
mod search;
mod term;
mod text;

pub use page::{Block, PAGES, Page, Section};
pub use query::Query;
pub use rulings::without_ruling_marks;
pub use search::{Found, Index};
pub use text::{Run, Style, Text};

/// The section with which Aon's book opens.
pub const FIRST_FIGHT: &str = "your-first-fight";
