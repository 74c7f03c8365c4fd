//! Components that several screens share.

pub mod body;
pub mod crew;
mod drawer;
mod exchange;
mod fact_button;
mod fetched;
pub mod fighter;
mod form;
mod icons;
mod laptop;
mod layout;
mod links;
pub mod log;
pub mod offline;
mod props;
mod settling;
mod shared;
pub mod storage;
mod strictures;
mod wake_lock;

pub use drawer::Drawer;
pub use exchange::{RequestsLink, ShareOffer, keys_warning, only_here_words};
pub use fact_button::FactButton;
pub use fetched::use_data;
pub use form::*;
pub use icons::{Glyph, Icon, IconButton};
pub use laptop::{Beside, queue_keys, use_is_wide};
pub use layout::{Alert, DeadEnd, Dock, Empty, Heading, Notice, Section, Terms};
pub use links::{Link, ReasonItem, RowButton, RowLink, RowWords};
pub use props::WhoProps;
pub use settling::{DeathsInDoubt, Settle};
pub use shared::Shared;
pub use strictures::Strictures;
pub use wake_lock::use_wake_lock;
