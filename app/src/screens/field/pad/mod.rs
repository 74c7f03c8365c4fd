//! The pad: one character's drawer for entering a call or a state, and reading the ruling.

mod drawer;
mod extras;
mod keys;
mod outcome;

pub use drawer::PadDrawer;
pub use keys::StateKeys;
