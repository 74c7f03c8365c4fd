//! Checks and attacks.

use rules_core::tabletop::alcar::{
    Act, Armour, DEFENCE, DIFFICULTY, Guard, Pool, SkillKey, Table, Target, Task, Using,
};
use rules_core::tabletop::roster::Id;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::common::{act, skill_label};
use super::fight::FightCard;
use super::ward::Ward;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Notice, Select, choosing, optional, options};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    /// With none, untrained.
    skill: Option<SkillKey>,
    pool: Pool,
    difficulty: i32,
    is_on_someone: bool,
    /// Its place among those to hand.
    weapon: usize,
    /// With none, `guard` is the target's.
    target: Option<Id>,
    guard: Guard,
}

#[derive(Properties, PartialEq)]
pub struct RollTabProps {
    pub who: Id,
    pub attacks: bool,
}

#[component]
pub fn RollTab(&RollTabProps { who, attacks }: &RollTabProps) -> Html {
    let table = use_sitting().alcar.clone();
    let sheet = table
        .characters
        .get(who)
        .map(|it| it.sheet.clone())
        .unwrap_or_default();
    let start = Choice {
        skill: sheet.likeliest_skill(attacks).map(|skill| skill.key),
        pool: if attacks { Pool::Combat } else { Pool::Skill },
        difficulty: 10,
        is_on_someone: false,
        weapon: 0,
        target: None,
        guard: Guard::default(),
    };
    let choice = use_form(
        &format!("{}/{who}", if attacks { "attack" } else { "check" }),
        start,
    )
    .whole();
    let skill = choice.skill.and_then(|key| sheet.skill(key));
    let using = skill.map_or(Using::Untrained(choice.pool), |skill| {
        Using::Skill(skill.key)
    });
    let is_magic = skill.is_some_and(|skill| skill.kind.pool() == Pool::Magic);
    let (weapons, others) = (sheet.weapons_to_hand(), others(&table, who));
    let picked = others.iter().find(|(id, ..)| Some(*id) == choice.target);
    let target = picked.map_or(Target::Extra(choice.guard), |it| it.2);
    let has_target = attacks || (is_magic && choice.is_on_someone);
    let task = match attacks {
        true => Task::Attack(
            weapons
                .get(choice.weapon)
                .or(weapons.first())
                .cloned()
                .filter(|_| !is_magic),
            target,
        ),
        false => Task::Check(choice.difficulty, has_target.then_some(target)),
    };
    let mut skills: Vec<_> = sheet
        .skills
        .iter()
        .map(|it| (Some(it.key), skill_label(it)))
        .collect();
    skills.push((None, "Untrained".into()));
    let weapon_words =
        |place: usize| format!("{} ({})", weapons[place].name, weapons[place].base_damage());
    let name_of = |id| others.iter().find(|it| it.0 == id).map_or("", |it| &it.1);
    let prospects = match table.attempt(who, using, &task) {
        Ok(attempt) => html! { <OddsTable title="Odds, before any pool" odds={attempt.odds()} /> },
        Err(refusal) => html! { <Notice words={refusal.to_string()} /> },
    };
    html! {
        <>
            <div class="columns">
                <div class="stack">
                    <Select label="Skill" of={choosing(
                        skills,
                        skill.map(|it| it.key),
                        choice.edit(|it, skill| it.skill = skill),
                    )} />
                    if skill.is_none() {
                        <Select label="Pool to draw on"
                            of={word(Pool::ALL, &choice.part(|it| &mut it.pool))} />
                    }
                    if !attacks {
                        <Number field={DIFFICULTY} of={choice.part(|it| &mut it.difficulty)} />
                        <Hint
                            words="5 easy, 10 standard, 15 skilled, 20 renowned, 25 very hard, 30 \
                                   the most." />
                        if is_magic {
                            <Tick label="On someone, who may have a ward"
                                of={choice.part(|it| &mut it.is_on_someone)} />
                        }
                    } else if !is_magic {
                        <Select label="Weapon" of={choosing(
                            options(0..weapons.len(), weapon_words),
                            choice.weapon,
                            choice.edit(|it, weapon| it.weapon = weapon),
                        )} />
                    }
                    if has_target && !others.is_empty() {
                        <Select label="Target" of={choosing(
                            optional("Someone with no sheet", others.iter().map(|it| it.0), name_of),
                            choice.target,
                            choice.edit(|it, target| it.target = target),
                        )} />
                    }
                    if has_target && picked.is_none() {
                        <div class="fields">
                            if attacks {
                                <Number field={DEFENCE} of={choice.part(|it| &mut it.guard.defence)} />
                                <Select label="Armour" of={word(
                                    Armour::ALL,
                                    &choice.part(|it| &mut it.guard.armour),
                                )} />
                            }
                            if is_magic {
                                <Ward of={choice.part(|it| &mut it.guard)} />
                            }
                        </div>
                    }
                </div>
                <div class="stack">
                    { prospects }
                    <Latest />
                    <FightCard />
                    if attacks {
                        <RuleLink label="How attacks work" section="combat-and-health" />
                    } else {
                        <RuleLink label="How checks work" section="checks" />
                    }
                </div>
            </div>
            <Dock><RollButton label="Roll" event={act(who, Act::Roll(using, task))} /></Dock>
        </>
    }
}

/// The fight's foes, then everyone else with a sheet.
fn others(table: &Table, than: Id) -> Vec<(Id, String, Target)> {
    let foes = table.fight.iter().flat_map(|fight| fight.foes.names());
    let characters = table
        .characters
        .names()
        .into_iter()
        .filter(|(id, _)| *id != than);
    (foes.map(|(id, name)| (id, name, Target::Foe(id))))
        .chain(characters.map(|(id, name)| (id, name, Target::Character(id))))
        .collect()
}
