//! Calls, injuries and clocks. It knows each character's [`Profile`](super::profile::Profile), and
//! nothing of skills.
//!
//! A [`Fighter`] is one character's state. The [`Field`] holds them all, with the house rules and
//! the time. Every change to a fighter is made in a `Turn`, which gathers the [`Reason`]s that
//! become its [`Ruling`].

mod actions;
mod blows;
mod body;
mod clocks;
mod corrections;
mod field;
mod fighter;
mod healing;
mod house_rules;
mod items;
mod reasons;
mod reports;
mod shouts;
mod statuses;
mod timer;
mod turn;

pub use super::calls::{BaseCall, Call, CallError, Flavour, Reply, Word};
pub use actions::Action;
pub use body::{Harm, Location, Triage};
pub use clocks::Change;
pub use corrections::Value;
pub use field::Field;
pub use fighter::{Death, Fight, Fighter, Treatment};
pub use house_rules::{HOUSE_RULES, Length, Rules, Switch};
pub use reasons::{Reason, Role, Ruling, Section};
pub use reports::Report;
pub use shouts::{Response, Shout, Using};
pub use statuses::Borne;
pub use timer::Timer;
