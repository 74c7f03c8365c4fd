//! The yearbook: one season as a page that stands alone, to print or to put on a website.

mod markup;
mod page;

pub use page::{Yearbook, YearbookChoices};
