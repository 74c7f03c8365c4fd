//! The board: a tile for everyone on the field.

use super::fighter::FighterTap;
use super::shapes::Figures;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::main_clock;
use crate::aon::combat::{Countdown, Decline, Field, Fighter, Timer};
use crate::aon::field::Doing;
use crate::names::{capitalised, split_at_difference};

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub who: CharacterId,
    /// A start that may be cut short, and the end that tells it from similar names.
    pub name: (String, String),
    pub is_monster: bool,
    pub note: String,
    pub clock: Option<Figures>,
    /// What a tap does, if it does not open their pad.
    pub tap: Option<FighterTap>,
}

impl Tile {
    pub fn all(campaign: &Campaign) -> Vec<Self> {
        let on_field = campaign.on_field();
        let names: Vec<_> = on_field.iter().map(|&who| campaign.name_of(who)).collect();
        let tile = |(&who, (start, end)): (&CharacterId, (&str, &str))| {
            let them = campaign.field.fighter(who)?;
            let is_monster = campaign.is_monster(who);
            let respawns = is_monster && them.is_dead();
            let clock = campaign.field.main_clock(who);
            Some(Self {
                who,
                name: (start.into(), end.into()),
                is_monster,
                note: match respawns {
                    true => "Tap to respawn".into(),
                    false => note(&campaign.field, who, them, clock),
                },
                clock: clock.map(|it| Figures::of(&campaign.field, it)),
                tap: respawns.then_some(FighterTap(who, Doing::Respawn)),
            })
        };
        let named = on_field.iter().zip(split_at_difference(&names));
        named.filter_map(tile).collect()
    }
}

fn note(field: &Field, who: CharacterId, them: &Fighter, clock: Option<Countdown>) -> String {
    let now = field.now();
    let statuses = them.statuses.iter().map(|it| capitalised(&it.status.name));
    let is_own_danger = |it: Decline| it.after.timer != Timer::Injury;
    match clock {
        _ if them.is_treated() && !field.main_decline(who).is_some_and(is_own_danger) => {
            "Under treatment".into()
        }
        Some(clock) if clock.timer == Timer::Status && statuses.len() > 1 => {
            format!("{} +{}", main_clock(them, clock, now), statuses.len() - 1)
        }
        Some(clock) if clock.timer != Timer::Injury && them.has(clock.timer) => {
            main_clock(them, clock, now)
        }
        // A status's name would pass for that of the clock beside it.
        Some(clock) if clock.timer == Timer::Injury && statuses.len() > 0 => {
            format!("Injury +{}", statuses.len())
        }
        _ if !them.statuses.is_empty() => Vec::from_iter(statuses).join(", "),
        Some(clock) if !clock.is_running => "Clock held".into(),
        _ if them.patient.is_some() => "Treating".into(),
        _ if them.is_fighting() => "In the fight".into(),
        _ => String::new(),
    }
}
