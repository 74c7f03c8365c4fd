//! A club's year. Each season is a journal of its own, which begins with all that the last one
//! handed on. [`crate::exchange::seasons`] starts one, and looks after those that are over.

mod apply;
mod carrying;
mod facts;
mod family;
mod limits;
mod state;
mod words;

pub use facts::{Beginning, Carried, CarriedClose, CarriedDesk, PastSeason, SeasonFact, Stayer};
pub use state::Season;
