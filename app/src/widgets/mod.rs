//! Components that several screens share: a kit that knows no game and, in [`aon`], views of Aon.

pub mod aon;
pub mod damage;
mod drawer;
mod fetched;
mod form;
mod hold;
mod icons;
mod laptop;
mod layout;
mod links;
pub mod log;
pub mod offline;
mod shared;
mod steps;
pub mod storage;
mod wake_lock;

pub use drawer::{Drawer, OverEveryScreen};
pub use fetched::use_data;
pub use form::*;
pub use hold::{HoldButton, use_hold};
pub use icons::{Glyph, Icon, IconButton};
pub use laptop::{Beside, queue_keys, use_is_wide};
pub use layout::{Alert, DeadEnd, Dock, Empty, Heading, Notice, Section, Terms, settings_button};
pub use links::{Link, RowButton, RowLink, RowWords};
pub use shared::Shared;
pub use steps::step_row;
pub use wake_lock::use_wake_lock;
