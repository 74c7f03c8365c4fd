//! A real injury, and writing the safety page for one.

mod form;
mod injury;

pub use form::SafetyForm;
pub use injury::Injury;
