//! How phones pass things to each other with no network. The formats are in
//! `docs/programmers/exchange.md`.
//!
//! A [`Message`] is [`Packed`], then sent as text, a still [`Qr`] code or a [`Fountain`] of
//! frames. [`read_text`] and a [`Scanner`] turn those back. Referees trade entries in an
//! [`Exchange`] and take them in by a [`Merge`]; players get [`Handout`]s and send [`Request`]s.

mod adventure_file;
mod bounds;
mod delivery;
mod guided;
pub mod link;
mod message;
mod monster_limit;
mod players;
mod reading;
mod review;
mod sync;
mod wire;

pub use adventure_file::AdventureFile;
pub use delivery::{Delivery, Origin};
pub use guided::{Exchange, Step};
pub use link::Joining;
pub use message::{Message, Sender};
pub use players::asking::{Asking, SealedRequests, receive, to_send, unanswered};
pub use players::cards::{card_for, verdict_for};
pub use players::club_file::ClubFile;
pub use players::handout::Handout;
pub use players::homes::{Games, Mail};
pub use players::inbox::{
    Intake, accept_all_legal, receive_requests, requests, requests_waiting, waiting_this_week,
};
pub use players::objections::{Acceptance, Objection};
pub use players::post::{Post, invitations};
pub use players::requests::{Request, Wish};
pub use players::seal::{Nonces, Sealed};
pub use reading::{Reading, read_text};
pub use review::change::{Change, Severity};
pub use review::changes::changes_between;
pub use review::findings::{Finding, Remedy, findings};
pub use review::merge::{BroughtTheCampaign, Merge, is_first_import, undo_merge};
pub use review::preview::{FutureChanges, Preview};
pub use sync::clocks::{
    CLOCKS_AGREE_WITHIN, FutureEntries, correct_clock, from_the_future, timed_by,
};
pub use sync::holdings::Holdings;
pub use sync::only_here::{note_held_by_another_phone, only_here};
pub use sync::turn::Turn;
pub use wire::code::{Packed, find_codes};
pub use wire::fountain::{FRAMES_A_SECOND, Fountain, Frame, PARTS_MAX};
pub use wire::qr::Qr;
pub use wire::refusal::Refusal;
pub use wire::scanner::{Scanned, Scanner};
