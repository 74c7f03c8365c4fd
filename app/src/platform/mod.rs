//! The only users of browser APIs.

pub mod install;
pub mod offline;
