//! Casting a spell from the spellbook, or improvising one.

use rules_core::names::capitalised;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::tempered::controls::{CastForm, CastProspect};
use rules_core::tabletop::tempered::{ADJUSTMENT, Agent, OUTSIDERS};
use yew::prelude::*;

use super::builder::{itemised, spell_parts};
use super::effect::theater;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Notice, Select, choosing, options};

#[component]
pub fn CastTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().tempered.clone();
    let sheet = table
        .adepts
        .get(who)
        .map(|it| it.sheet.clone())
        .unwrap_or_default();
    let choice = use_form(&format!("cast/{who}"), CastForm::new(&table)).whole();
    let CastProspect {
        listed,
        is_chorus,
        has_covenant,
        skill,
        check,
        offer,
    } = choice.prospect(&table, who);
    let recipe = listed.and_then(|id| table.spellbook.get(id).ok());
    let mut spells: Vec<_> = table
        .spellbook
        .names_in_reading_order()
        .into_iter()
        .map(|(id, name)| (Some(id), name))
        .collect();
    spells.push((None, "Improvise one".into()));
    let mut others = table.adepts.names_in_reading_order();
    others.retain(|(id, _)| *id != who);
    let ranks = |it: Agent| format!("{} ({})", capitalised(it.word()), sheet.ranks[it as usize]);
    let changed = choice.part(|it| &mut it.changed);
    let spell_inputs = match recipe {
        None => html! {
            <>
                <Name of={choice.part(|it| &mut it.improvised.name)} />
                { spell_parts(&choice.part(|it| &mut it.improvised)) }
            </>
        },
        Some(recipe) if recipe.is_formula() => html! {
            <>
                <Tick label="Shrink its theater" of={switch(&changed, recipe.clone())} />
                if let Some(spell) = changed.if_some() {
                    for place in 0..spell.effects.len() {
                        <Group title={format!("Theater {}", place + 1)}>
                            { theater(&spell.part(move |it| &mut it.effects[place])) }
                        </Group>
                    }
                }
            </>
        },
        Some(recipe) => html! {
            <>
                <Tick label="Change it for this casting" of={switch(&changed, recipe.clone())} />
                if let Some(of) = changed.if_some() {
                    { spell_parts(&of) }
                }
            </>
        },
    };
    let prospects = match check {
        Ok(check) => {
            html! {
                <>
                    <OddsTable title="Odds" odds={check.odds()} />
                    { itemised(&check.difficulty) }
                </>
            }
        }
        Err(refusal) => html! { <Notice words={refusal.to_string()} /> },
    };
    html! {
        <>
            <div class="columns">
                <div class="stack">
                    <Select label="Spell" of={choosing(
                        spells,
                        listed,
                        choice.edit(CastForm::choose),
                    )} />
                    { spell_inputs }
                    if has_covenant {
                        <Tick label="Call on the covenant" of={choice.part(|it| &mut it.covenant)} />
                    }
                    if is_chorus {
                        <Group title="Chorus">
                            <Ticks<Id> named={others} of={choice.part(|it| &mut it.chorus.adepts)} />
                            <div class="fields">
                                <Number limit={OUTSIDERS}
                                    of={choice.part(|it| &mut it.chorus.outsiders)} />
                                <Number limit={ADJUSTMENT}
                                    of={choice.part(|it| &mut it.chorus.adjustment)} />
                            </div>
                            <Hint
                                words="The source's procedure is missing, so the referee adjusts \
                                       the DC (R13)." />
                        </Group>
                    }
                    <Select label="Skill" of={choosing(
                        options(Agent::ALL.iter().copied(), ranks),
                        skill,
                        choice.edit(|it, skill| it.skill = Some(skill)),
                    )} />
                </div>
                <div class="stack pinned">
                    { prospects }
                    <Latest />
                    <RuleLink label="How flaws work" section="flaws" />
                </div>
            </div>
            <Dock><RollButton {offer} onsent={choice.edit(|it, ()| it.after_casting())} /></Dock>
        </>
    }
}
