//! Pieces that several screens share. Most are plain functions, which cost far less to download
//! than components or repeated `html!`.

pub mod exchange;
pub mod fate;
mod fetched;
pub mod fighter;
mod forms;
mod icons;
mod layout;
pub mod log;
pub mod offline;
mod sheet;
pub mod storage;

pub use fetched::use_data;
pub use forms::*;
pub use icons::{Icon, icon};
pub use layout::*;
pub use sheet::sheet;
