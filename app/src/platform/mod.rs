//! The only users of browser APIs.

pub mod camera;
pub mod clock;
pub mod fetch;
pub mod files;
pub mod install;
pub mod media_session;
pub mod offline;
pub mod page;
pub mod random;
pub mod relay;
pub mod slices;
pub mod speaker;
pub mod storage;
pub mod tap_guard;
pub mod vibration;
pub mod wake_lock;
pub mod workbook;
mod worker;
