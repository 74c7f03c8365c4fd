//! What needs a referee's attention on the field.

use std::cmp::Reverse;

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Fighter, Timer, TriageChange};
use crate::aon::stored::Triage;

/// The one thing that most needs saying, from the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The worst change that a clock is counting down to.
    Clock(TriageChange),
    DeadUnlessHelped(CharacterId),
    Halted,
    /// The fight holds someone's injury clock.
    WoundsHeld,
    Calm,
}

impl Campaign {
    /// For each player, the worst change that a clock of theirs is counting down to. Worst first.
    pub fn worst_changes(&self) -> Vec<TriageChange> {
        let mut changes: Vec<TriageChange> = Vec::new();
        for change in self.coming_changes() {
            let them = self.field.fighter(change.who);
            let has_death_count = them.is_some_and(|them| them.has(Timer::DeathCount));
            let is_counted_to = change.to == Triage::Dead || !has_death_count;
            if is_counted_to && changes.iter().all(|told| told.who != change.who) {
                changes.push(change);
            }
        }
        changes.sort_by_key(TriageChange::worst_first);
        changes
    }

    pub fn urgency(&self) -> Urgency {
        let is_injured =
            |who| (self.field.fighter(who)).is_some_and(|them| them.has(Timer::Injury));
        if let Some(&change) = self.worst_changes().first() {
            Urgency::Clock(change)
        } else if let Some(&who) = self.dead_unless_helped().first() {
            Urgency::DeadUnlessHelped(who)
        } else if self.field.is_halted() {
            Urgency::Halted
        } else if self.players_on_field().into_iter().any(is_injured) {
            Urgency::WoundsHeld
        } else {
            Urgency::Calm
        }
    }

    /// The players on the field: first those on a clock, worst first, then the worst hurt, and last
    /// those who are past help.
    pub fn players_by_urgency(&self) -> Vec<CharacterId> {
        let changes = self.worst_changes();
        let mut players = self.players_on_field();
        players.sort_by_cached_key(|&who| {
            let next = changes.iter().position(|change| change.who == who);
            let danger = |them: &Fighter| match them.has(Timer::DeathCount) {
                true => Triage::Dying,
                false => them.triage(),
            };
            let them = self
                .field
                .fighter(who)
                .filter(|_| !self.is_confirmed_dead(who));
            (next.unwrap_or(usize::MAX), Reverse(them.map(danger)))
        });
        players
    }
}
