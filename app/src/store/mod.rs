//! What screens read and change: the open journal, the phone and the toast. Each comes from a hook.

mod backup;
mod hook;
mod journal;
pub mod phone;
pub mod toast;

pub use hook::{use_campaign, use_campaign_if_any, use_store};
pub use journal::{Aon, Store};
pub use phone::{Phone, PhoneProvider, use_phone};
pub use toast::{Toast, Toaster, use_toaster};
