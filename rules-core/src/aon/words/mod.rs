//! Reasons, refusals and log lines, put into words.

mod adventures;
mod advice;
mod cards;
mod character;
mod chronicle;
mod club_rules;
mod faults;
mod field;
mod log;
mod mechanics;
mod pad;
mod practice;
mod reasons;
mod refusals;
mod swaps;

pub use adventures::{band, crew_warning, loot, rating, rating_guesses};
pub use advice::{
    action, advice, blow_preview, location, main_clock, next_change, play_it_as, timer,
};
pub use cards::{downtime_answer, downtime_fact};
pub use character::{arms, what_it_does};
pub use chronicle::origin;
pub use club_rules::{carried, gist, lasts, mechanics, price, spelt, stat_line, status_line};
pub use faults::catalogue_fault;
pub use field::{call_error, field_event, field_fact, ruling_summary};
pub use log::{event, fact, fates_changed, house_rule};
pub use mechanics::{
    counted, held_for, listed, names, payment, skill_mechanics, stricture, stricture_tier,
    weeks_of_play,
};
pub use pad::{amendment, headline, offer, uses_left};
pub use practice::question;
pub use reasons::{reason, reason_in};
pub use refusals::{lock, recorded_reason, refusal, remedy};
pub use swaps::{consequences, decision, sentence, skill_event, skill_fact, swap, swap_preview};

pub use crate::names::capitalised;
