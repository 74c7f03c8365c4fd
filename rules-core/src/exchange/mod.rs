//! How phones pass things to each other with no network. `docs/exchange.md` gives the formats.
//!
//! A [`Message`] is [`Packed`], then sent as text, a still [`Qr`] code or a [`Fountain`] of
//! frames. [`read_text`] and a [`Scanner`] turn those back. Referees trade entries in an
//! [`Exchange`] and take them in by a [`Merge`]; players get [`Handout`]s and send [`Request`]s.

mod bounds;
mod changes;
mod clocks;
mod club_file;
mod code;
mod elsewhere;
mod findings;
mod fountain;
mod guided;
mod hash;
mod holdings;
mod inbox;
mod lost;
mod merge;
mod message;
mod player;
mod qr;
mod reading;
mod refusal;
mod requests;
mod scanner;

pub use changes::{Change, Gravity, changes_between};
pub use clocks::{CLOCKS_AGREE_WITHIN, Early, correct_clock, from_the_future, timed_by};
pub use club_file::ClubFile;
pub use code::{Packed, find_codes};
pub use elsewhere::{note_elsewhere, only_here};
pub use findings::{Finding, Remedy, findings};
pub use fountain::{FRAMES_A_SECOND, Fountain, Frame, PARTS_MAX};
pub use guided::{Exchange, Step, Turn};
pub use holdings::Holdings;
pub use inbox::{Intake, card_for, receive_requests, requests, requests_waiting};
pub use merge::{Merge, Preview};
pub use message::{Message, Sender};
pub use player::{Handout, unanswered};
pub use qr::Qr;
pub use reading::{Reading, read_text};
pub use refusal::Refusal;
pub use requests::{Objection, Request, Wish};
pub use scanner::{Scanned, Scanner};
