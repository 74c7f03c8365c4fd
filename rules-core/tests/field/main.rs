//! The controls that are used in play, tapped as their screens would tap them.

mod adventures;
mod battleboard;
mod board;
mod evening;
mod pad;
mod referee;
mod said_is_true;
mod session;
