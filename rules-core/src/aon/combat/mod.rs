//! Calls, injuries and clocks. It knows each character's [`Profile`](profile::Profile), and
//! nothing of skills.
//!
//! A [`Fighter`] is one character's state. The [`Field`] holds them all, with the house rules and
//! the time. Every change to a fighter is made in a `Turn`, which gathers the [`Reason`]s that
//! become its [`Ruling`].

mod actions;
pub mod additions;
mod blows;
mod body;
mod calls;
mod clocks;
mod corrections;
mod field;
mod fighter;
mod healing;
mod house_rules;
mod items;
pub mod profile;
mod reasons;
mod reports;
mod shouts;
mod statuses;
mod timer;
mod turn;
pub mod words;

pub use actions::Action;
pub use body::{Harm, Location, Triage};
pub use calls::{BaseCall, Call, CallError, Flavour, Keyword, Reply};
pub(crate) use calls::{Healing, MASS};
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
