//! Opening a file or code: what has been read, where it belongs on this phone, what is asked first,
//! and what is then recorded and said. Begin with [`Opening`].

mod adventure;
mod control;
mod for_players;
mod for_referees;
mod look;
mod mail;
mod sorting;
mod stored_copy;
mod taking;

pub use control::{Look, Opening, OpeningTap};
pub use look::{AdventureSight, EntriesSight, HandoutSight, Question, Replies, Sight};
pub use mail::Mail;
pub use sorting::Useless;
pub use taking::Taking;
