//! The rules of Aon and four tabletop systems. Pure: time and dice come in as data.

#[doc(hidden)]
pub mod tabletop;
