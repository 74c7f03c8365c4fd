//! What the screens offer: from the table and a filled form, the taps that can be made.
//! The forms are kept as drafts, so the names of their parts are a saved format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Act, Amend, Attempt, Character, Fact, Foe, Guard, Health, Magic, NEW_SKILL_XP, Pool, Refusal,
    Settings, Sheet, Skill, SkillKey, SkillType, Table, Target, Task, Using, initiative_odds,
};
use crate::tabletop::control::{EditorOffers, Offer, Saved, health_offers};
use crate::tabletop::edit::Editable;
use crate::tabletop::input::Limit;
use crate::tabletop::odds::Odds;
use crate::tabletop::roster::Id;
use crate::tabletop::words::signed;
use crate::tabletop::{SystemFact, Tabletop};

impl Saved for Sheet {
    fn added(id: Id, new: Self) -> SystemFact {
        Fact::Save(id, new.into()).into()
    }

    fn changed(id: Id, edit: Self::Edit) -> SystemFact {
        Fact::Edit(id, edit.into()).into()
    }

    fn removed(id: Id) -> SystemFact {
        Fact::Remove(id).into()
    }
}

pub fn settings(table: &Table, edited: &Settings) -> EditorOffers {
    EditorOffers::of_settings(Fact::EditSettings(table.settings.edit_to(edited)))
}

/// Until someone at the table has her name. `id` is a new one.
pub fn add_holly(table: &Table, id: Id) -> Option<Offer> {
    let holly = Sheet::holly();
    let mut characters = table.characters.iter();
    let is_missing = characters.all(|(_, it)| it.sheet.name != holly.name);
    is_missing.then(|| {
        Offer::brief(
            "Add Holly, the sample character",
            Fact::Save(id, holly.into()),
        )
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollForm {
    /// With none, untrained.
    pub skill: Option<SkillKey>,
    pub pool: Pool,
    pub difficulty: i32,
    pub is_on_someone: bool,
    /// Its place among those to hand.
    pub weapon: usize,
    /// With none, `guard` is the target's.
    pub target: Option<Id>,
    pub guard: Guard,
}

/// What a [`RollForm`] comes to.
pub struct RollProspect {
    /// The one chosen, if it is still on the sheet.
    pub skill: Option<SkillKey>,
    pub is_magic: bool,
    /// Those who can be picked as its target. Empty if it takes none.
    pub targets: Vec<(Id, String)>,
    /// It is on someone with no sheet, whose guard is typed in.
    pub takes_guard: bool,
    pub attempt: Result<Attempt, Refusal>,
    pub offer: Offer,
}

impl RollForm {
    pub fn new(sheet: &Sheet, attacks: bool) -> Self {
        Self {
            skill: sheet.likeliest_skill(attacks).map(|skill| skill.key),
            pool: if attacks { Pool::Combat } else { Pool::Skill },
            difficulty: 10,
            is_on_someone: false,
            weapon: 0,
            target: None,
            guard: Guard::default(),
        }
    }

    pub fn prospect(&self, table: &Table, who: Id, attacks: bool) -> RollProspect {
        let blank = Sheet::default();
        let sheet = table.characters.get(who).map_or(&blank, |it| &it.sheet);
        let skill = self.skill.and_then(|key| sheet.skill(key));
        let using = skill.map_or(Using::Untrained(self.pool), |it| Using::Skill(it.key));
        let is_magic = skill.is_some_and(|skill| skill.kind.pool() == Pool::Magic);
        let has_target = attacks || (is_magic && self.is_on_someone);
        let others = if has_target {
            others(table, who)
        } else {
            Vec::new()
        };
        let picked = others.iter().find(|(id, ..)| Some(*id) == self.target);
        let target = picked.map_or(Target::Extra(self.guard), |(.., target)| *target);
        let task = if attacks {
            let weapons = sheet.weapons_to_hand();
            let weapon = weapons.get(self.weapon).or(weapons.first());
            Task::Attack(weapon.filter(|_| !is_magic).cloned(), target)
        } else {
            Task::Check(self.difficulty, has_target.then_some(target))
        };
        RollProspect {
            skill: skill.map(|it| it.key),
            is_magic,
            takes_guard: has_target && picked.is_none(),
            targets: others.into_iter().map(|(id, name, _)| (id, name)).collect(),
            attempt: table.attempt(who, using, &task),
            offer: Offer::shown("Roll", Fact::Act(who, Act::Roll(using, task))),
        }
    }
}

/// The fight's foes, then everyone else with a sheet.
fn others(table: &Table, than: Id) -> Vec<(Id, String, Target)> {
    let foes = table
        .fight
        .iter()
        .flat_map(|fight| fight.foes.names_in_reading_order());
    let characters = table.characters.names_in_reading_order().into_iter();
    let characters = characters.filter(|(id, _)| *id != than);
    (foes.map(|(id, name)| (id, name, Target::Foe(id))))
        .chain(characters.map(|(id, name)| (id, name, Target::Character(id))))
        .collect()
}

/// What a player may do after seeing the die.
pub struct Amendments {
    pub adding: Option<Adding>,
    pub offers: Vec<Offer>,
    /// Only if a reroll is offered and could help.
    pub reroll_odds: Option<Odds>,
}

/// Adding points from a pool.
pub struct Adding {
    pub left_in_pool: i32,
    pub limit: Limit,
    pub points: i32,
    pub offer: Offer,
}

/// `None` if no roll is open. Until points are typed, it offers the fewest that would succeed.
pub fn amendments(game: &Tabletop, typed_points: Option<i32>) -> Option<Amendments> {
    let roll = game.alcar.open_roll.as_ref()?;
    let offer = |label: &str, amend| {
        Offer::shown(
            label,
            Fact::Act(roll.who, Act::AmendRoll(roll.rolled_in, amend)),
        )
    };
    let add = |points| {
        let label = format!("Add them, spending {}", roll.cost_of_adding(points));
        offer(&label, Amend::Add(points))
    };
    let (left_in_pool, limit) = game.alcar.pool_for(roll);
    let points = typed_points.unwrap_or(roll.points_short().min(limit.max).max(1));
    let reroll = game.allowed(offer("Reroll for 1 point", Amend::Reroll));
    let erase = game.allowed(offer(
        "Erase a botch instead of the bonus",
        Amend::EraseBotch,
    ));
    Some(Amendments {
        adding: game.allowed(add(1)).map(|_| Adding {
            left_in_pool,
            limit,
            points,
            offer: add(points),
        }),
        reroll_odds: (reroll.is_some() && roll.points_short() > 0).then(|| roll.attempt.odds()),
        offers: reroll.into_iter().chain(erase).collect(),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub left_out: Vec<Id>,
    pub foes: Vec<Foe>,
}

impl Lineup {
    /// Everyone, and the foes who are still standing.
    pub fn new(table: &Table) -> Self {
        let fighting = table.fight.iter().flat_map(|fight| fight.foes.iter());
        let standing = fighting.filter(|(_, it)| it.condition().can_act());
        Self {
            left_out: Vec::new(),
            foes: standing.map(|(_, it)| it.foe.clone()).collect(),
        }
    }

    fn characters(&self, table: &Table) -> Vec<Id> {
        all_but(table.able_to_fight(), &self.left_out)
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
        (fighters.len() > 1).then(|| initiative_odds(&fighters))
    }

    pub fn offer(&self, table: &Table) -> Offer {
        Offer::shown(
            "Roll initiative",
            Fact::Fight(self.characters(table), self.foes.clone()),
        )
    }
}

fn all_but(named: Vec<(Id, String)>, left_out: &[Id]) -> Vec<Id> {
    let ids = named.into_iter().map(|(id, _)| id);
    ids.filter(|id| !left_out.contains(id)).collect()
}

pub fn fight(table: &Table) -> Vec<Offer> {
    match table.fight {
        Some(_) => vec![
            Offer::brief("Next round", Fact::NextRound),
            Offer::brief("End the fight", Fact::EndFight),
        ],
        None => Vec::new(),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DayForm {
    pub left_out: Vec<Id>,
    pub restful: bool,
    pub calm: bool,
    pub in_bad_standing: Vec<Id>,
}

impl DayForm {
    /// Those whose standing the referee is asked about.
    pub fn judged(table: &Table) -> Vec<(Id, String)> {
        let judged = table
            .characters
            .iter()
            .filter(|(_, it)| it.needs_standing());
        judged.map(|(id, it)| (id, it.sheet.name.clone())).collect()
    }

    pub fn offer(&self, table: &Table) -> Offer {
        let day = Fact::Day {
            who: all_but(table.characters.names(), &self.left_out),
            restful: self.restful,
            calm: self.calm,
            in_good_standing: all_but(Self::judged(table), &self.in_bad_standing),
        };
        Offer::shown("Pass the day", day)
    }
}

/// Anyone who is not in `awards` earns nothing.
pub fn end_game(table: &Table, awards: &BTreeMap<Id, i32>) -> Offer {
    let everyone = table.characters.iter();
    let awards = everyone.map(|(id, _)| (id, awards.get(&id).copied().unwrap_or(0)));
    Offer::brief("Award XP", Fact::EndGame(awards.collect()))
}

fn act(label: impl Into<String>, who: Id, act: Act) -> Offer {
    Offer::brief(label, Fact::Act(who, act))
}

pub fn health(who: Id, health: Health, amount: i32) -> Vec<Offer> {
    health_offers(amount, |by| Fact::Act(who, Act::Health(health, by)))
}

/// Only for a new character.
pub fn roll_health(who: Id, sheet: &Sheet) -> Option<Offer> {
    (!sheet.seasoned).then(|| Offer::shown("Roll health", Fact::Act(who, Act::RollHealth)))
}

/// Empty for a skill with no botch logged and no penalty to lift.
pub fn penalties(who: Id, them: &Character, skill: &Skill) -> Vec<Offer> {
    let mut offers = Vec::new();
    if them.botches_of(skill.key).next().is_some() {
        let penalty = skill.next_penalty();
        let label = format!("Give {}", signed(penalty, ""));
        offers.push(act(label, who, Act::Penalty(skill.key, penalty)));
    }
    if skill.modifier < 0 {
        offers.push(act("Lift", who, Act::Penalty(skill.key, 0)));
    }
    offers
}

/// Corrects a mage's debt, or the invocations of the faithful.
pub fn price_of_magic(who: Id, sheet: &Sheet) -> Vec<Offer> {
    let change = match sheet.magic() {
        Magic::None | Magic::Psychic => return Vec::new(),
        Magic::Mage => Act::Debt,
        Magic::Faith => Act::Invocations,
    };
    vec![
        act("One less", who, change(-1)),
        act("One more", who, change(1)),
    ]
}

pub fn new_great_spell(who: Id, name: &str) -> Offer {
    act("Use it", who, Act::GreatSpell(name.to_owned()))
}

pub fn great_spell_again(who: Id, name: &str) -> Offer {
    act("Use again", who, Act::GreatSpell(name.to_owned()))
}

/// The name and present value of everything that experience can raise, with the offer to.
pub fn raises(who: Id, them: &Character) -> Vec<(String, i32, Offer)> {
    let quoted = them.raises().into_iter().filter_map(|raise| {
        let (name, value, price) = them.quote(raise).ok()?;
        Some((
            name,
            value,
            act(format!("+1 for {price} XP"), who, Act::Raise(raise)),
        ))
    });
    quoted.collect()
}

/// `key` is a random one, so that skills learnt on two phones are not taken for one.
pub fn learn(who: Id, key: SkillKey, name: &str, kind: SkillType) -> Offer {
    let label = format!("Learn it for {NEW_SKILL_XP} XP");
    act(label, who, Act::LearnAs(key, name.to_owned(), kind))
}
