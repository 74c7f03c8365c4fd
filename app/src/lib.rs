//! Aon Referee: the screens, and the browser around `rules-core`. Nothing here is offered to
//! other programs except the addresses in [`route`].
//!
//! Imports run one way: [`shell`], [`screens`], [`widgets`], [`store`], [`platform`].
#![doc(hidden)]

pub mod parts;
pub mod platform;
pub mod route;
pub mod screens;
pub mod shell;
pub mod store;
pub mod widgets;

pub use shell::App;
