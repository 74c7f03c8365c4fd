//! Going on from one season to the next: starting it, following a colleague into it, what reached
//! the old one too late, keeping the old ones, and handing all of it over.

mod entering;
mod following;
mod handover;
mod late;
mod old_season;
mod room;
mod shelf;
mod starting;

pub use entering::{LateLine, LateRecords};
pub(super) use following::{store_first, with_keys_carried};
pub(super) use handover::note_matched;
pub use handover::{HandoverStep, handover};
pub use late::Lateness;
pub(super) use late::{by_hand_notice, can_be_entered, deaths_notice, late_among};
pub use old_season::{Bring, OldSeason};
pub use room::{Room, WayOn};
pub(super) use shelf::note_file;
pub use shelf::{Checked, NotChecked, Shelved, check_file, shelf, take_off_phone};
pub use starting::{NewSeason, NotStarted, SeasonPreview};
