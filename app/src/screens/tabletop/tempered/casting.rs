//! Casting a spell from the spellbook, or improvising one.

use rules_core::names::capitalised;
use rules_core::tabletop::Event as Any;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::tempered::{
    ADJUSTMENT, Agent, Arrangement, Casting, Chorus, Event, IMPROVISED, OUTSIDERS, Spell,
};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::builder::{Itemised, SpellParts};
use super::effect::Theater;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Dock, Notice, Select, choosing, options};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    /// With none, `improvised` is cast.
    listed: Option<Id>,
    improvised: Spell,
    /// The listed spell, as changed for this casting.
    changed: Option<Spell>,
    covenant: bool,
    chorus: Chorus,
    /// With none, the best.
    skill: Option<Agent>,
}

#[component]
pub fn CastTab(&WhoProps { who }: &WhoProps) -> Html {
    let table = use_sitting().tempered.clone();
    let sheet = table
        .adepts
        .get(who)
        .map(|it| it.sheet.clone())
        .unwrap_or_default();
    let start = Choice {
        listed: table.spellbook.iter().next().map(|it| it.0),
        improvised: Spell {
            name: IMPROVISED.into(),
            ..Spell::default()
        },
        changed: None,
        covenant: true,
        chorus: Chorus::default(),
        skill: None,
    };
    let choice = use_form(&format!("cast/{who}"), start).whole();
    let (listed, recipe) = choice
        .listed
        .and_then(|id| Some((id, table.spellbook.get(id).ok()?)))
        .unzip();
    let spell = recipe.map_or(&choice.improvised, |it| {
        choice.changed.as_ref().unwrap_or(it)
    });
    let spell = spell.clone().trimmed();
    let (is_chorus, has_covenant) = (
        spell.arrangement == Arrangement::Chorus,
        sheet.covenant_serves(&spell),
    );
    let mut casting = Casting {
        who,
        listed,
        skill: spell.own_agent(),
        covenant: has_covenant && choice.covenant,
        chorus: if is_chorus {
            choice.chorus.clone()
        } else {
            Chorus::default()
        },
        spell,
    };
    casting
        .chorus
        .adepts
        .retain(|&id| table.adepts.get(id).is_ok());
    casting.skill = choice.skill.unwrap_or_else(|| table.best_skill(&casting));
    let (skill, check) = (casting.skill, table.check(&casting));
    let dc = check
        .as_ref()
        .map(|it| format!(" at DC {}", signed(it.difficulty.dc.total(), "")));
    let label = format!("Cast{}", dc.unwrap_or_default());
    let mut spells: Vec<_> = table
        .spellbook
        .names()
        .into_iter()
        .map(|(id, name)| (Some(id), name))
        .collect();
    spells.push((None, "Improvise one".into()));
    let mut others = table.adepts.names();
    others.retain(|(id, _)| *id != who);
    let ranks = |it: Agent| format!("{} ({})", capitalised(it.word()), sheet.ranks[it as usize]);
    let changed = choice.part(|it| &mut it.changed);
    let spell_fields = match recipe {
        None => html! {
            <>
                <Name of={choice.part(|it| &mut it.improvised.name)} />
                <SpellParts of={choice.part(|it| &mut it.improvised)} />
            </>
        },
        Some(recipe) if recipe.is_formula() => html! {
            <>
                <Tick label="Shrink its theater" of={switch(&changed, recipe.clone())} />
                if let Some(spell) = changed.if_some() {
                    for place in 0..spell.effects.len() {
                        <Group title={format!("Theater {}", place + 1)}>
                            <Theater of={spell.part(move |it| &mut it.effects[place])} />
                        </Group>
                    }
                }
            </>
        },
        Some(recipe) => html! {
            <>
                <Tick label="Change it for this casting" of={switch(&changed, recipe.clone())} />
                if let Some(of) = changed.if_some() {
                    <SpellParts {of} />
                }
            </>
        },
    };
    let prospects = match check {
        Ok(check) => {
            html! {
                <>
                    <OddsTable title="Odds" odds={check.odds()} />
                    <Itemised difficulty={check.difficulty} />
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
                        choice.edit(|it, id| (it.listed, it.changed, it.skill) = (id, None, None)),
                    )} />
                    { spell_fields }
                    if has_covenant {
                        <Tick label="Call on the covenant" of={choice.part(|it| &mut it.covenant)} />
                    }
                    if is_chorus {
                        <Group title="Chorus">
                            <Ticks<Id> named={others} of={choice.part(|it| &mut it.chorus.adepts)} />
                            <div class="fields">
                                <Number field={OUTSIDERS}
                                    of={choice.part(|it| &mut it.chorus.outsiders)} />
                                <Number field={ADJUSTMENT}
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
            <Dock><RollButton {label} event={Any::from(Event::Cast(casting))} /></Dock>
        </>
    }
}
