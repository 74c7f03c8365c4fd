//! Referee tools for four tabletop systems. Each system stands alone, and shares only the dice,
//! odds, sums and input checks beside it. [`Tabletop`] joins all four in one journal.

pub mod alcar;
pub mod dice;
pub mod edit;
mod game;
pub mod input;
pub mod mage;
pub mod nova;
pub mod occasion;
pub mod odds;
pub mod report;
pub mod roster;
pub mod tempered;
mod words;

pub use game::{Event, Fact, Refusal, Ruling, System, Tabletop};

#[cfg(test)]
mod tests;
