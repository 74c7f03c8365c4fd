//! What needs a referee's attention on the field, and what they can do about it.

use std::cmp::Reverse;

use super::{Amendment, FieldFact};
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Action, Change, Fighter, Keyword, Timer, Triage, Using};
use crate::aon::{CharacterId, ItemId};

/// The one thing that most needs saying, from the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The next change that a clock will bring a player.
    Clock(Change),
    DeadUnlessHelped(CharacterId),
    Halted,
    /// The fight holds someone's injury clock.
    WoundsHeld,
    Calm,
}

/// Something that can be entered for one character, besides a call or a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Act(Action),
    /// Their own item, for a friendly call on themselves.
    UseItem(ItemId, Keyword),
    Respawn,
    WasHelped,
    ConfirmDeath,
    /// One who is still alive by the record.
    Died,
    JoinFight,
    LeaveFight,
}

impl Offer {
    pub fn fact(&self, who: CharacterId) -> FieldFact {
        match self {
            Self::Act(action) => FieldFact::of_action(who, action.clone()),
            Self::UseItem(item, name) => Amendment::MadeBy(who, Some(Using::Item(item.clone())))
                .applied_to(&FieldFact::plain_call(name.clone(), who, None)),
            Self::Respawn => FieldFact::Respawn(vec![who]),
            Self::WasHelped => FieldFact::WasHelped(who),
            Self::ConfirmDeath => FieldFact::ConfirmDeath(who),
            Self::Died => FieldFact::set(who, Triage::Dead, None),
            Self::JoinFight => FieldFact::FightStarts(vec![who]),
            Self::LeaveFight => FieldFact::FightEnds(vec![who]),
        }
    }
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

    /// What is worth entering for someone now, the most pressing first.
    pub fn offers(&self, who: CharacterId) -> Vec<Offer> {
        let Some(them) = self.field.fighter(who) else {
            return Vec::new();
        };
        let mut offers = Vec::new();
        if self.is_monster(who) {
            offers.push(Offer::Respawn);
        } else if them.is_dead_unless_helped() {
            offers.extend(self.ways_to_settle(who));
        }
        offers.extend(them.offers().into_iter().map(Offer::Act));
        offers.extend(self.items_to_use(who));
        if them.is_fighting() {
            offers.push(Offer::LeaveFight);
        } else if !them.is_dead() {
            offers.push(Offer::JoinFight);
        }
        offers
    }

    pub fn items_to_use(&self, who: CharacterId) -> Vec<Offer> {
        let (additions, mut offers) = (self.field.additions(), Vec::new());
        let carried = self
            .field
            .fighter(who)
            .filter(|them| them.can_act())
            .map(|them| &them.items);
        for item in carried
            .into_iter()
            .flatten()
            .filter_map(|(id, _)| additions.item(id))
        {
            for name in item.makes.iter().filter(|name| additions.is_friendly(name)) {
                offers.push(Offer::UseItem(item.id.clone(), name.clone()));
            }
        }
        offers
    }

    /// The two ways to settle someone whose life is in doubt, with the one that spares them first.
    pub fn ways_to_settle(&self, who: CharacterId) -> [Offer; 2] {
        let death = if self.is_dead(who) {
            Offer::ConfirmDeath
        } else {
            Offer::Died
        };
        [Offer::WasHelped, death]
    }
}
