//! How phones pass things to each other with no network. The formats are in
//! `docs/programmers/exchange.md`.
//!
//! A [`Message`] is [`Packed`], then sent as text, a still [`Qr`] code or a [`Fountain`] of
//! frames. [`read_text`] and a [`Scanner`] turn those back. Referees trade entries in an
//! [`Exchange`] and take them in by a [`Merge`]. Whatever is read goes to its place by
//! [`opening`].

mod after_merge;
mod bounds;
mod catching_up;
mod clock_check;
mod delivery;
mod device;
pub mod disputes;
mod guided;
mod inviting;
mod kept_pack;
pub mod link;
mod lost_phone;
mod meeting;
mod message;
mod next_character;
pub mod opening;
mod reading;
mod review;
mod sealed;
pub mod seasons;
mod sync;
mod vouching;
mod wire;
pub mod words;

pub use after_merge::{ReviewTap, Reviewed};
pub use catching_up::{CatchingUp, HeldElsewhere};
pub use clock_check::{ClockQuestion, ClockTap};
pub use delivery::{Delivery, Origin};
pub use device::{Destination, Device, Outcome};
pub use guided::{Exchange, Step};
pub use inviting::{Carrier, invitations};
pub use link::Joining;
pub use lost_phone::change_every_key;
pub use meeting::{Meeting, MeetingTap, Progress, Stage};
pub use message::{Message, Sender};
pub use next_character::NextCharacter;
pub use reading::{Reading, read_text};
pub use review::changes::changes_between;
pub use review::findings::{findings, findings_left};
pub use review::merge::{CannotUndo, Merge, is_first_import, undo_merge};
pub use review::preview::{FutureChanges, Preview};
pub use sealed::requests::{receive, to_send};
pub use sync::agreements::CLOCKS_AGREE_WITHIN;
pub use sync::correction::{ClockCorrection, Onsets, Outlook};
pub use sync::future::{FutureEntries, from_the_future};
pub use sync::holdings::Holdings;
pub use sync::only_here::{note_held_by_another_phone, only_here};
pub use sync::onset::Onset;
pub use sync::turn::Turn;
pub use wire::code::{Packed, find_codes};
pub use wire::fountain::{FRAMES_A_SECOND, Fountain, Frame, PARTS_MAX};
pub use wire::qr::Qr;
pub use wire::refusal::Refusal;
pub use wire::scanner::{Scanned, Scanner};
