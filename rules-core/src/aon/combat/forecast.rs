//! What the clocks will bring, and which of someone's clocks to show.

use std::cmp::Reverse;

use super::timer::{Clock, Timer};
use super::{Field, Fighter, Involvement, Ruling};
use crate::aon::CharacterId;
use crate::aon::stored::Triage;
use crate::time::{Span, Timestamp};

/// A change of triage that the clocks will bring if nothing is entered first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriageChange {
    pub who: CharacterId,
    pub at: Timestamp,
    pub to: Triage,
}

impl TriageChange {
    /// Its place in a list, for `sort_by_key`: the worst first, and of those the soonest.
    pub fn worst_first(&self) -> impl Ord + use<> {
        (Reverse(self.to), self.at)
    }
}

/// A time left, and the clock that will run out then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub timer: Timer,
    pub left: Span,
    pub is_running: bool,
}

/// One way in which someone will get worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decline {
    pub to: Triage,
    pub after: Countdown,
    pub waits_for_the_fight: bool,
}

impl Field {
    /// Every change of triage that the clocks will bring, soonest first.
    pub fn forecast(&self) -> Vec<TriageChange> {
        if !self.clock_is_running() {
            return Vec::new();
        }
        (self.clone().advance(Timestamp(i64::MAX)).into_iter())
            .filter(|(_, ruling)| ruling.before != ruling.after)
            .map(|(at, ruling)| TriageChange {
                who: ruling.who,
                at,
                to: ruling.after,
            })
            .collect()
    }

    /// The clock that matters most: that of their [`Self::main_decline`], or else any other.
    pub fn main_clock(&self, who: CharacterId) -> Option<Countdown> {
        let them = self.fighter(who)?;
        (self.main_decline(who).map(|it| it.after))
            .or_else(|| self.countdown(them, Timer::RiteBreak))
            .or_else(|| Timer::ALL.iter().find_map(|&it| self.countdown(them, it)))
    }

    /// What every screen counts down to: with a death count their death, and otherwise the first
    /// of their [`Self::declines`].
    pub fn main_decline(&self, who: CharacterId) -> Option<Decline> {
        let has_death_count = self.fighter(who)?.has(Timer::DeathCount);
        (self.declines(who).into_iter()).find(|it| it.to == Triage::Dead || !has_death_count)
    }

    /// What to warn them of: the next change that a clock will bring, their death too if they have
    /// a death count, and last a wound that the fight is holding.
    pub fn declines(&self, who: CharacterId) -> Vec<Decline> {
        let Some(them) = self.fighter(who) else {
            return Vec::new();
        };
        let injury = (self.countdown(them, Timer::Injury))
            .zip(them.condition.next_stage())
            .map(|(after, to)| Decline {
                to,
                after,
                waits_for_the_fight: matches!(them.clocks[Timer::Injury as usize], Clock::Held(_)),
            });
        let has_death_count = them.has(Timer::DeathCount);
        let has_price_to_pay = them.statuses.iter().any(|it| it.status.then.is_some());
        // Every tile asks this every second, and most have only a wound.
        if !(has_death_count || has_price_to_pay || them.is_treated()) {
            return Vec::from_iter(injury);
        }
        (self.played_out(who, them).enumerate())
            .filter(|(place, it)| *place == 0 || has_death_count && it.to == Triage::Dead)
            .map(|(_, it)| it)
            .chain(injury.filter(|it| it.waits_for_the_fight))
            .collect()
    }

    /// Each change that will come to them once any halt is over.
    fn played_out(&self, who: CharacterId, them: &Fighter) -> impl Iterator<Item = Decline> {
        let medic = them.treatment.and_then(|it| it.medic);
        let those = || medic.into_iter().chain([who]);
        let mut trial = self.excerpt(those());
        those().for_each(|it| trial.resume(it));
        let decline = move |(at, ruling): (Timestamp, Ruling)| {
            let (timer, whose) = match ruling.role {
                Involvement::Clock(timer) => (timer, Some(them)),
                // Their medic's clock ends the treatment, and the injury shows again.
                _ => (Timer::Injury, medic.and_then(|it| self.fighter(it))),
            };
            Decline {
                to: ruling.after,
                after: Countdown {
                    timer,
                    left: at - self.now,
                    is_running: whose.is_some_and(|it| it.halted.is_none()),
                },
                waits_for_the_fight: false,
            }
        };
        (trial.advance(Timestamp(i64::MAX)).into_iter())
            .filter(move |(_, it)| it.who == who && it.before != it.after)
            .map(decline)
    }

    fn countdown(&self, them: &Fighter, timer: Timer) -> Option<Countdown> {
        Some(Countdown {
            timer,
            left: them.left(timer, self.now)?,
            is_running: them.is_running(timer),
        })
    }
}
