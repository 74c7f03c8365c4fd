//! The pad: one character's drawer for entering a call or a state, and reading the ruling.

mod abilities;
mod aim;
mod entered;
mod ledger;
mod offers;
mod readout;
mod state;
mod taps;

pub use aim::Aim;
pub use ledger::Ledger;
pub use offers::{CallKey, KeyKind};
pub use readout::{Readout, ReadoutLine};
pub use state::Pad;
pub use taps::{Extra, PadTap};
