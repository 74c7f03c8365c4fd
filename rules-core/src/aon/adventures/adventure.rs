//! Reading and rewriting an adventure and its encounters.

use super::{Adventure, Encounter, Rewrite, Share};
use crate::aon::twins::Matter;
use crate::aon::{CharacterId, EncounterId, ItemId};
use crate::limits::{PastLimit, checked_name, checked_note};

fn if_changed<T: PartialEq + Clone>(
    old: &T,
    new: &T,
    rewrite: fn(T) -> Rewrite,
) -> Option<Rewrite> {
    (old != new).then(|| rewrite(new.clone()))
}

impl Adventure {
    pub fn encounter(&self, id: EncounterId) -> Option<&Encounter> {
        self.encounters.iter().find(|it| it.id == id)
    }

    /// How many more crew the encounter needs than there are.
    pub fn crew_lacking(&self, encounter: &Encounter) -> u32 {
        match self.crew {
            0 => 0,
            crew => encounter.crew_needed().saturating_sub(crew),
        }
    }

    pub fn check(&self) -> Result<(), PastLimit> {
        checked_name(&self.name)
            .and(checked_note(&self.notes))
            .map(drop)
    }

    pub fn rewrites_to(&self, new: &Self) -> Vec<Rewrite> {
        let rewrites = [
            if_changed(&self.name, &new.name.trim().into(), Rewrite::Name),
            if_changed(&self.notes, &new.notes, Rewrite::Notes),
            if_changed(&self.crew, &new.crew, Rewrite::Crew),
        ];
        rewrites.into_iter().flatten().collect()
    }

    /// The order with the encounter at `place` and the one after it exchanged.
    pub fn swapping(&self, place: usize) -> Rewrite {
        let mut order: Vec<_> = self.encounters.iter().map(|it| it.id).collect();
        if place + 1 < order.len() {
            order.swap(place, place + 1);
        }
        Rewrite::Order(order)
    }

    /// The order with this encounter, which need not be in it yet, just before that one.
    pub fn putting(&self, id: EncounterId, before: EncounterId) -> Rewrite {
        let mut order: Vec<_> = self.encounters.iter().map(|it| it.id).collect();
        order.retain(|&other| other != id);
        let place = order.iter().position(|&other| other == before);
        order.insert(place.unwrap_or(order.len()), id);
        Rewrite::Order(order)
    }

    pub(super) fn rewrite(&mut self, rewrite: &Rewrite) {
        match rewrite {
            Rewrite::Name(name) => self.name.clone_from(name),
            Rewrite::Notes(notes) => self.notes.clone_from(notes),
            Rewrite::Crew(crew) => self.crew = *crew,
            Rewrite::Retired(retired) => self.retired = *retired,
            Rewrite::Order(order) => {
                let mut rest = std::mem::take(&mut self.encounters);
                for id in order {
                    self.encounters.extend(
                        rest.iter()
                            .position(|it| it.id == *id)
                            .map(|at| rest.remove(at)),
                    );
                }
                self.encounters.append(&mut rest);
            }
            Rewrite::Brief(_)
            | Rewrite::Monsters(_)
            | Rewrite::Loot(_)
            | Rewrite::Place(_)
            | Rewrite::Minutes(_)
            | Rewrite::Props(_) => {}
        }
    }
}

impl Encounter {
    /// One for each monster that is on at once.
    pub fn crew_needed(&self) -> u32 {
        (self.monsters.iter()).fold(0, |all, band| all.saturating_add(band.count))
    }

    pub fn check(&self) -> Result<(), PastLimit> {
        checked_name(&self.name)
            .and(checked_note(&self.brief))
            .and(checked_note(&self.place))
            .and(checked_note(&self.props))
            .and(checked_note(&self.notes))
            .map(drop)
    }

    pub fn rewrites_to(&self, new: &Self) -> Vec<Rewrite> {
        let rewrites = [
            if_changed(&self.name, &new.name.trim().into(), Rewrite::Name),
            if_changed(&self.brief, &new.brief, Rewrite::Brief),
            if_changed(&self.notes, &new.notes, Rewrite::Notes),
            if_changed(&self.monsters, &new.monsters, Rewrite::Monsters),
            if_changed(&self.loot, &new.loot, Rewrite::Loot),
            if_changed(&self.place, &new.place, Rewrite::Place),
            if_changed(&self.minutes, &new.minutes, Rewrite::Minutes),
            if_changed(&self.props, &new.props, Rewrite::Props),
        ];
        rewrites.into_iter().flatten().collect()
    }

    pub(super) fn rewrite(&mut self, rewrite: &Rewrite) {
        match rewrite {
            Rewrite::Name(name) => self.name.clone_from(name),
            Rewrite::Notes(notes) => self.notes.clone_from(notes),
            Rewrite::Brief(brief) => self.brief.clone_from(brief),
            Rewrite::Monsters(monsters) => self.monsters.clone_from(monsters),
            Rewrite::Loot(loot) => self.loot.clone_from(loot),
            Rewrite::Place(place) => self.place.clone_from(place),
            Rewrite::Minutes(minutes) => self.minutes = *minutes,
            Rewrite::Props(props) => self.props.clone_from(props),
            Rewrite::Crew(_) | Rewrite::Retired(_) | Rewrite::Order(_) => {}
        }
    }
}

impl Share {
    /// The same in any order, since two phones may list the party differently.
    pub(super) fn matter(shares: &[Self]) -> Matter {
        let mut sorted: Vec<_> = shares.iter().map(|it| (it.0, &it.1, it.2)).collect();
        sorted.sort();
        Matter::of(&sorted)
    }

    /// The first in the list get what is left over.
    pub fn evenly(item: &ItemId, all: u32, among: &[CharacterId]) -> impl Iterator<Item = Self> {
        let heads = among.len() as u32;
        let share = move |(place, &who)| {
            Self(
                who,
                item.clone(),
                all / heads + u32::from(place < all % heads),
            )
        };
        (0..).zip(among).map(share)
    }
}
