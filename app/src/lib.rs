//! Aon Referee: the screens, and the browser around `rules-core`. Nothing here is offered to
//! other programs except the addresses in [`routes`].
//!
//! Imports run one way: [`shell`], [`screens`], [`widgets`], [`store`], [`routes`], [`platform`].
#![doc(hidden)]

pub mod platform;
pub mod routes;
pub mod screens;
pub mod shell;
pub mod store;
pub mod widgets;

pub use shell::App;
