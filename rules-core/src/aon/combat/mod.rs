//! Calls, injuries and clocks. It knows each character's [`Profile`], and
//! nothing of skills.
//!
//! A [`Fighter`] is one character's state. The [`Field`] holds them all, with the house rules and
//! the time. Every change to a fighter is made in a `Turn`, which gathers the [`Reason`]s that
//! become its [`Ruling`].

mod abilities;
mod actions;
mod additions;
mod blows;
mod body;
mod calls;
mod clocks;
mod corrections;
mod field;
mod field_states;
mod fighter;
mod forecast;
mod healing;
mod house_rules;
mod items;
mod profile;
mod reasons;
mod reports;
mod shouts;
mod statuses;
mod timer;
mod turn;
pub mod words;

pub use actions::Action;
pub use additions::Additions;
pub use calls::CallError;
pub(crate) use calls::Healing;
pub use corrections::Value;
pub use field::Field;
pub use fighter::{Borne, Death, Fight, Fighter, Treatment};
pub use forecast::{Countdown, Decline, TriageChange};
pub use house_rules::{HOUSE_RULES, Length, Rules, Switch};
pub use profile::{PLAYER_ARMOUR_MAX, PLAYER_BODY_MAX, Profile, SlottedAbility};
pub use reasons::{Involvement, Reason, Ruling, Section};
pub use shouts::Shout;
pub use timer::Timer;
