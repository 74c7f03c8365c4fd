//! What screens read and change: the open journal, the phone and the toast. Each comes from a hook.

mod backup;
#[cfg(test)]
mod bell;
mod campaigns;
mod held;
mod hook;
mod journal;
mod link;
mod open_pad;
mod phone;
mod remembered;
mod sending;
mod sharing;
mod snapshot;
mod taps;
mod ticking;
mod toast;

pub use backup::unsaved_games;
pub use held::Held;
pub use hook::{use_campaign, use_campaign_if_any, use_store};
pub use journal::{Aon, Store};
pub use link::{LiveLink, use_link, use_link_of};
pub use open_pad::{OpenPad, OpenPadProvider, use_open_pad};
pub use phone::{Alerting, Phone, PhoneProvider, use_phone};
pub use sharing::{Sharing, SharingProvider, use_sharing};
pub use ticking::{TickProvider, use_ticking_campaign};
pub use toast::{Toast, Toaster, use_toaster};
