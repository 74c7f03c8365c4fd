//! The journal: entries that never change, their order, and how they are kept. It knows no game.
//!
//! Read it from the bottom up: an [`Entry`] holds one fact; a [`Replay`] orders entries and
//! applies them to a [`Game`]; a [`PhoneStorage`] holds text on a [`KeyValueStore`] without
//! losing any; and a [`Book`] is one open journal, joining those.

mod amendments;
mod book;
mod checkpoint;
mod checksum;
mod chunk;
mod clock;
mod entry;
mod game;
mod id;
mod id_set;
mod key_value;
mod last_good;
mod loading;
mod log;
mod packing;
mod parcel;
mod replay;
mod room;
mod seasons;
mod storage;
mod stored_ids;
mod undone;
mod week_tie;
mod weeks;

pub use book::{Backup, Book, Dispute, Import, Incoming, Loss, Mending, Recorded};
pub(crate) use checksum::checksum;
pub use checksum::checksummed;
pub(crate) use checksum::{from_checked_json, to_checked_json};
pub use chunk::{Damage, DamageKind};
pub use entry::{Act, ClockShift, Entry, FORMAT, Stamp};
pub use game::Game;
pub use id::{EntryId, JournalId, PhoneId, WriterId};
pub use id_set::IdSet;
pub use key_value::{KeyValueStore, MemoryStore, StorageError};
pub use loading::Progress;
pub use log::{LineKind, LogPage, Narrator, Told};
pub(crate) use parcel::ids_of;
pub use parcel::{Extras, Gap, Header, Parcel, ParcelError};
pub use replay::{Line, Replay};
pub(crate) use storage::INBOX;
pub use storage::{FORECAST, Folder, NoRoom, PhoneStorage};
pub use undone::Undone;
pub use week_tie::WeekTie;
