//! Checks and attacks.

use rules_core::tabletop::alcar::controls::{self, RollForm, RollProspect};
use rules_core::tabletop::alcar::{Armour, DEFENCE, DIFFICULTY, Pool};
use rules_core::tabletop::roster::Id;
use yew::prelude::*;

use super::common::skill_label;
use super::fight::FightOrder;
use super::ward::ward_inputs;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Notice, Select, choosing, optional, options};

#[derive(Properties, PartialEq)]
pub struct RollTabProps {
    pub who: Id,
    pub attacks: bool,
}

#[component]
pub fn RollTab(&RollTabProps { who, attacks }: &RollTabProps) -> Html {
    let table = use_sitting().alcar.clone();
    let them = table.characters.get(who).cloned().unwrap_or_default();
    let sheet = &them.sheet;
    let name = format!("{}/{who}", if attacks { "attack" } else { "check" });
    let choice = use_form(&name, RollForm::new(sheet, attacks)).whole();
    let RollProspect {
        skill,
        is_magic,
        targets,
        takes_guard,
        attempt,
        offer,
    } = choice.prospect(&table, who, attacks);
    let weapons = sheet.weapons_to_hand();
    let mut skills: Vec<_> = sheet
        .skills
        .iter()
        .map(|it| (Some(it.key), skill_label(&them.in_play(it))))
        .collect();
    skills.push((None, "Untrained".into()));
    let weapon_words =
        |place: usize| format!("{} ({})", weapons[place].name, weapons[place].base_damage());
    let name_of = |id| targets.iter().find(|it| it.0 == id).map_or("", |it| &it.1);
    let prospects = match attempt {
        Ok(attempt) => html! { <OddsTable title="Odds, before any pool" odds={attempt.odds()} /> },
        Err(refusal) => html! { <Notice words={refusal.to_string()} /> },
    };
    html! {
        <>
            <div class="columns">
                <div class="stack">
                    <Select label="Skill" of={choosing(
                        skills,
                        skill,
                        choice.edit(|it, skill| it.skill = skill),
                    )} />
                    if skill.is_none() {
                        <Select label="Pool to draw on"
                            of={one_of(Pool::ALL, &choice.part(|it| &mut it.pool))} />
                    }
                    if !attacks {
                        <Number limit={DIFFICULTY} of={choice.part(|it| &mut it.difficulty)} />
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
                    if !targets.is_empty() {
                        <Select label="Target" of={choosing(
                            optional("Someone with no sheet", targets.iter().map(|it| it.0), name_of),
                            choice.target,
                            choice.edit(|it, target| it.target = target),
                        )} />
                    }
                    if takes_guard {
                        <div class="fields">
                            if attacks {
                                <Number limit={DEFENCE} of={choice.part(|it| &mut it.guard.defence)} />
                                <Select label="Armour" of={one_of(
                                    Armour::ALL,
                                    &choice.part(|it| &mut it.guard.armour),
                                )} />
                            }
                            if is_magic {
                                { ward_inputs(&choice.part(|it| &mut it.guard)) }
                            }
                        </div>
                    }
                </div>
                <div class="stack">
                    { prospects }
                    <Latest />
                    <FightOrder />
                    if let Some(offer) = controls::leave(&table, who) {
                        <Faults><Send {offer} /></Faults>
                    }
                    if attacks {
                        <RuleLink label="How attacks work" section="combat-and-health" />
                    } else {
                        <RuleLink label="How checks work" section="checks" />
                    }
                </div>
            </div>
            <Dock><RollButton {offer} /></Dock>
        </>
    }
}
