//! Components that several screens share.

mod drawer;
pub mod exchange;
pub mod fate;
mod fetched;
pub mod fighter;
mod form;
mod icons;
mod layout;
mod links;
pub mod log;
pub mod offline;
mod rain_lock;
pub mod storage;

pub use drawer::Drawer;
pub use fetched::use_data;
pub use form::*;
pub use icons::{Glyph, Icon, IconButton};
pub use layout::{Alert, DeadEnd, Dock, Empty, Heading, Notice, Section};
pub use links::{Link, ReasonItem, RowButton, RowLink, RowWords};
pub use rain_lock::RainLockButton;

pub use crate::legacy::widgets::*;
