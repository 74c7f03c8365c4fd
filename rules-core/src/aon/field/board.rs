//! What needs a referee's attention on the field.

use std::cmp::Reverse;

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Fighter, Timer, TriageChange};

/// The one thing that most needs saying, from the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The next change that a clock will bring a player.
    Clock(TriageChange),
    DeadUnlessHelped(CharacterId),
    Halted,
    /// The fight holds someone's injury clock.
    WoundsHeld,
    Calm,
}

impl Campaign {
    pub fn urgency(&self) -> Urgency {
        let is_injured =
            |who| (self.field.fighter(who)).is_some_and(|them| them.has(Timer::Injury));
        if let Some(&change) = self.coming_changes().first() {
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

    /// The players on the field: first those whom a clock will harm soonest, then the worst hurt.
    pub fn players_by_urgency(&self) -> Vec<CharacterId> {
        let changes = self.next_changes();
        let mut players = self.players_on_field();
        players.sort_by_cached_key(|&who| {
            let next = changes.iter().position(|change| change.who == who);
            let triage = self.field.fighter(who).map(Fighter::triage);
            (next.unwrap_or(usize::MAX), Reverse(triage))
        });
        players
    }
}
