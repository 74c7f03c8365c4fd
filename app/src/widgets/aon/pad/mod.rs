//! The pad: one character's keys for entering a call or a state, and the ruling. Field, Me and Ask
//! each put it in a drawer.

mod extras;
mod keys;
mod outcome;
mod view;

pub use keys::StateKeys;
pub use view::{PadView, use_keys};
