//! The rules of Aon and four tabletop systems. Pure: time and dice come in as data.
//!
//! Only `api` is offered to other programs. Every other module is internal to the app and may
//! change in any release.

pub mod api;

#[doc(hidden)]
pub mod aon;
#[doc(hidden)]
pub mod drafts;
#[doc(hidden)]
pub mod exchange;
mod hash;
#[doc(hidden)]
pub mod ids;
#[doc(hidden)]
pub mod journal;
mod json;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
pub mod phone_check;
#[doc(hidden)]
pub mod phrases;
#[doc(hidden)]
pub mod rulebook;
#[doc(hidden)]
pub mod scenario;
#[doc(hidden)]
pub mod spreadsheets;
#[doc(hidden)]
pub mod tabletop;
#[doc(hidden)]
pub mod time;
#[doc(hidden)]
pub mod vocabulary;
