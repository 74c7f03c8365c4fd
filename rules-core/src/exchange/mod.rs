//! How phones pass things to each other with no network. `docs/exchange.md` gives the formats.

mod code;
mod fountain;
mod hash;
mod qr;
mod refusal;
mod scanner;

pub use code::{Packed, find_codes};
pub use fountain::{FRAMES_A_SECOND, Fountain, Frame, PARTS_MAX};
pub use qr::Qr;
pub use refusal::Refusal;
pub use scanner::{Scanned, Scanner};
