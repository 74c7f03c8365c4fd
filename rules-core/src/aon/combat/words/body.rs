//! Triage, locations and clocks, in words.

use crate::aon::combat::{Countdown, Fighter, Timer};
use crate::aon::stored::{Location, Triage};
use crate::names::capitalised;
use crate::time::Timestamp;

pub fn play_it_as(triage: Triage) -> &'static str {
    match triage {
        Triage::Fine => "No body damage.",
        Triage::Shaken => "Scrapes and a racing pulse. You insist it is nothing.",
        Triage::Wounded => "A bad gash or a lodged arrow. No penalty yet.",
        Triage::Incapacitated => {
            "A ruined limb or worse, and you know it may kill you. Screaming is optional."
        }
        Triage::Dying => "Lie still.",
        Triage::Dead => "Nothing has any further effect.",
    }
}

pub fn location(at: Location) -> String {
    at.word().replace('-', " ")
}

/// A clock's name.
pub fn timer(timer: Timer) -> &'static str {
    match timer {
        Timer::Injury => "Injury clock",
        Timer::DeathCount => "Death count",
        Timer::Status => "Status",
        Timer::Drop => "Dropped",
        Timer::Repel => "Repelled",
        Timer::Attract => "Attracted",
        Timer::NoWeapon => "No weapon calls",
        Timer::NoAbilities => "No abilities",
        Timer::Rest => "Resting",
        Timer::Rite => "Rite",
        Timer::RiteBreak => "Rite on a break",
    }
}

/// Like [`timer`], but a status goes by its own name.
pub fn main_clock(them: &Fighter, clock: Countdown, now: Timestamp) -> String {
    let (clock, left) = (clock.timer, clock.left);
    let mut statuses = them.statuses.iter();
    match statuses.find(|it| clock == Timer::Status && them.status_left(it, now) == Some(left)) {
        Some(borne) => capitalised(&borne.status.name),
        None => timer(clock).into(),
    }
}
