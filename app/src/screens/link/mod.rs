//! The live link.

mod live_link;
mod set_up;
mod state;

pub use live_link::LinkScreen;
