//! Who fights, the fight's own buttons, and its foes.

use serde::{Deserialize, Serialize};

use super::rolls::others;
use crate::tabletop::alcar::{
    Arms, Attempt, Fact, Foe, FoeAct, Health, Magic, Refusal, Size, Table, Target, initiative_odds,
};
use crate::tabletop::control::{Offer, health_offers};
use crate::tabletop::odds::Odds;
use crate::tabletop::roster::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub left_out: Vec<Id>,
    pub foes: Vec<Foe>,
}

impl Lineup {
    /// For a new fight, everyone. A fight that is on is joined only by those who are ticked.
    pub fn new(table: &Table) -> Self {
        let out = Self::candidates(table).into_iter().map(|(id, _)| id);
        Self {
            left_out: out.filter(|_| table.fight.is_some()).collect(),
            foes: Vec::new(),
        }
    }

    /// The characters who could roll, and have no place in the order.
    pub fn candidates(table: &Table) -> Vec<(Id, String)> {
        let mut able = table.able_to_fight();
        able.retain(|(id, _)| !table.fight.as_ref().is_some_and(|it| it.has_turn(*id)));
        able
    }

    /// What Add adds. `id` is a new one.
    pub fn next_foe(&self, table: &Table, id: Id) -> Foe {
        let all = Vec::from_iter(self.unlisted(table).chain(&self.foes));
        let number = |foe: &&Foe| foe.name.strip_prefix("Foe ")?.parse::<u16>().ok();
        let last = all.iter().filter_map(number).max().map_or(0, usize::from);
        Foe::new(id, &format!("Foe {}", last.max(all.len()) + 1))
    }

    /// Each foe in the fight who could be listed to be put right, with its button's label. They
    /// roll initiative again, and keep their harm.
    pub fn changes(&self, table: &Table) -> Vec<(String, Foe)> {
        let change = |foe: &Foe| (format!("Change {}", foe.name), foe.clone());
        self.unlisted(table).map(change).collect()
    }

    fn unlisted<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Foe> {
        let fighting = table.fight.iter().flat_map(|it| it.foes.iter());
        (fighting.map(|(_, it)| &it.foe)).filter(|foe| self.foes.iter().all(|it| it.id != foe.id))
    }

    fn characters(&self, table: &Table) -> Vec<Id> {
        all_but(Self::candidates(table), &self.left_out)
    }

    /// `None` unless there is a contest.
    pub fn odds(&self, table: &Table) -> Option<Odds> {
        let foes = self
            .foes
            .iter()
            .map(|it| (it.name.clone(), it.guard.armour));
        let fighters = table
            .fighters(&self.characters(table), &Vec::from_iter(foes))
            .ok()?;
        (fighters.len() > 1 && table.fight.is_none()).then(|| initiative_odds(&fighters))
    }

    pub fn offer(&self, table: &Table) -> Offer {
        let (who, foes) = (self.characters(table), self.foes.clone());
        let Some(fight) = &table.fight else {
            return Offer::shown("Roll initiative", Fact::Fight(who, foes));
        };
        let label = match foes.iter().any(|it| table.foe(it.id).is_ok()) {
            true => "Save and roll initiative",
            false => "Join the fight",
        };
        Offer::shown(label, Fact::JoinFight(fight.began_in(), who, foes))
    }
}

pub(super) fn all_but(named: Vec<(Id, String)>, left_out: &[Id]) -> Vec<Id> {
    let ids = named.into_iter().map(|(id, _)| id);
    ids.filter(|id| !left_out.contains(id)).collect()
}

pub fn fight(table: &Table) -> Vec<Offer> {
    let Some(fight) = &table.fight else {
        return Vec::new();
    };
    let mut offers = vec![
        Offer::brief(
            "Next round",
            Fact::NextRound(fight.began_in(), fight.round + 1),
        ),
        Offer::brief("End the fight", Fact::EndFight(fight.began_in())),
    ];
    let able = table.able_to_fight().into_iter().map(|(id, _)| id);
    let who = Vec::from_iter(able.filter(|&id| fight.has_turn(id)));
    let standing = fight.foes.iter().filter(|(_, it)| it.condition().can_act());
    let foes = Vec::from_iter(standing.map(|(_, it)| it.foe.clone()));
    if who.len() + foes.len() > 1 {
        offers.push(Offer::shown(
            "Roll the order again",
            Fact::JoinFight(fight.began_in(), who, foes),
        ));
    }
    offers
}

/// A foe's attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoeForm {
    pub arms: Arms,
    /// With none, the first character.
    pub target: Option<Id>,
}

/// What a [`FoeForm`] comes to.
pub struct FoeProspect {
    /// With `None` for the foe's magic, if they have any.
    pub weapons: Vec<Option<Size>>,
    pub targets: Vec<(Id, String)>,
    pub target: Id,
    pub attempt: Result<Attempt, Refusal>,
    pub offer: Offer,
}

impl Default for FoeForm {
    fn default() -> Self {
        let (rank, weapon) = (5, Some(Size::Medium));
        Self {
            arms: Arms { rank, weapon },
            target: None,
        }
    }
}

impl FoeForm {
    /// `None` if the foe has gone, or there is nobody to attack.
    pub fn prospect(&self, table: &Table, who: Id) -> Option<FoeProspect> {
        let has_magic = table.foe(who).ok()?.foe.guard.magic != Magic::None;
        let mut others = others(table, who);
        others.sort_by_cached_key(|(.., target)| matches!(target, Target::Foe(_)));
        let picked = others.iter().find(|(id, ..)| Some(*id) == self.target);
        let &(id, _, target) = picked.or(others.first())?;
        let sizes = Size::ALL.iter().copied().map(Some);
        Some(FoeProspect {
            weapons: sizes.chain(has_magic.then_some(None)).collect(),
            targets: others.into_iter().map(|(id, name, _)| (id, name)).collect(),
            target: id,
            attempt: table.foe_attempt(who, self.arms, target),
            offer: Offer::shown("Roll", Fact::Foe(who, FoeAct::Attack(self.arms, target))),
        })
    }
}

pub fn foe_health(who: Id, health: Health, amount: i32) -> Vec<Offer> {
    health_offers(amount, |by| Fact::Foe(who, FoeAct::Health(health, by)))
}

/// Only for a character or a foe who is in the fight.
pub fn leave(table: &Table, who: Id) -> Option<Offer> {
    let fights = table.fight.as_ref()?.has_turn(who) || table.foe(who).is_ok();
    fights.then(|| Offer::brief("Leave the fight", Fact::Leave(who)))
}
