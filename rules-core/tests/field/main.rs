//! The controls that are used in play, tapped as their screens would tap them.

mod abilities;
mod adventures;
mod alarms;
mod ask;
mod battleboard;
mod board;
mod countdowns;
mod counts;
mod deaths;
mod evening;
mod left_on;
mod names;
mod one_session;
mod pad;
mod referee;
mod safety;
mod said_is_true;
mod session;
mod striking_out;
mod two_referees;
mod unplanned;
#[path = "../simulation/wording.rs"]
mod wording;
