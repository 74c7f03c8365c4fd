//! Building or correcting a sheet.

use rules_core::tabletop::alcar::{
    Armour, BOUGHT, DAMAGE, DETAILS, MODIFIER, Magic, Sheet, Size, Skill, SkillType, Weapon,
};
use yew::prelude::*;

use super::common::POOLS;
use crate::platform::random;
use crate::screens::tabletop::shared::*;
use crate::widgets::{Part, Select};

/// The details from here on take several lines.
const FIRST_LONG_DETAIL: usize = 5;

#[component]
pub fn Editor(&EditorProps { who }: &EditorProps) -> Html {
    let table = use_sitting().alcar.clone();
    let saved = who.and_then(|who| Some((who, table.characters.get(who).ok()?.sheet.clone())));
    let who = saved.as_ref().map(|it| it.0);
    let editing = use_editing("sheet", saved, Sheet::default());
    let (sheet, finished) = (&editing.value, Sheet::clone(&editing.value).trimmed());
    let limit = if sheet.seasoned { "" } else { " of 50" };
    let (points, defence) = (finished.points(), finished.defence());
    let tally = format!("{}{limit} points", points.total());
    html! {
        <EditorPage {who} ondiscard={editing.ondiscard.clone()}>
            <Name of={sheet.part(|it| &mut it.name)} />
            <Tick label="Past creation: free of its limits" of={sheet.part(|it| &mut it.seasoned)} />
            <div class="columns">
                { skill_inputs(sheet) }
                <div class="stack">
                    { health_and_arms(sheet) }
                    <h2>{ "Details" }</h2>
                    for (place, label) in DETAILS.into_iter().enumerate() {
                        <Note {label} of={sheet.part(move |it| &mut it.details[place])}
                            is_one_line={place < FIRST_LONG_DETAIL} />
                    }
                    <SumList sum={points} />
                    <SumList sum={defence} />
                </div>
            </div>
            <EditorEnd offers={editing.offers(finished)} {tally} onsent={&editing.onsent}
                who={editing.id} />
        </EditorPage>
    }
}

fn skill_inputs(sheet: &Part<Sheet>) -> Html {
    let rank = sheet.rank_limit();
    let inputs = move |skill: Part<Skill>| {
        html! {
            <>
                <div class="fields">
                    <Name of={skill.part(|it| &mut it.name)} />
                    <Select label="Type"
                        of={one_of(SkillType::ALL, &skill.part(|it| &mut it.kind))} />
                    <Number limit={rank} of={skill.part(|it| &mut it.rank)} />
                    <Number limit={MODIFIER} of={skill.part(|it| &mut it.modifier)} />
                </div>
                <Tick label="Adds to defence" of={skill.part(|it| &mut it.defensive)} />
            </>
        }
    };
    // Random, so that skills added on two phones are not taken for one.
    let fresh = Skill::new(random::number() as u32, "", SkillType::General, 1);
    html! {
        <div class="stack">
            <h2>{ "Skills" }</h2>
            <List<Skill> noun="skill" of={sheet.part(|it| &mut it.skills)} {fresh} {inputs} />
            if sheet.magic() == Magic::Faith {
                <Tick label="Ancestor faith: invocations cost lifespan"
                    of={sheet.part(|it| &mut it.ancestor_faith)} />
            }
        </div>
    }
}

fn health_and_arms(sheet: &Part<Sheet>) -> Html {
    let limit = sheet.health_limit();
    let fresh = Weapon {
        name: String::new(),
        size: Size::Medium,
        damage: None,
    };
    html! {
        <>
            <h2>{ "Health and arms" }</h2>
            <div class="fields">
                <Number label="Physical health" {limit} of={sheet.part(|it| &mut it.health[0])} />
                <Number label="Mental health" {limit} of={sheet.part(|it| &mut it.health[1])} />
            </div>
            <Hint
                words="Each is a flat 11, or 2d10: type the roll here, or roll it from the saved \
                       sheet." />
            <Select label="Armour" of={one_of(Armour::ALL, &sheet.part(|it| &mut it.armour))} />
            <List<Weapon> noun="weapon" of={sheet.part(|it| &mut it.weapons)} {fresh}
                inputs={weapon_inputs} />
            if sheet.seasoned {
                <Group title="Points bought with experience">
                    <div class="fields">
                        for (place, label) in POOLS.into_iter().enumerate() {
                            <Number {label} limit={BOUGHT}
                                of={sheet.part(move |it| &mut it.bought_pools[place])} />
                        }
                        <Number label="Defence" limit={BOUGHT}
                            of={sheet.part(|it| &mut it.bought_defence)} />
                    </div>
                </Group>
            }
        </>
    }
}

fn weapon_inputs(weapon: Part<Weapon>) -> Html {
    html! {
        <>
            <Name of={weapon.part(|it| &mut it.name)} />
            <div class="fields">
                <Select label="Size" of={one_of(Size::ALL, &weapon.part(|it| &mut it.size))} />
                <OptionalNumber label="Own damage" limit={DAMAGE}
                    of={weapon.part(|it| &mut it.damage)} />
            </div>
            <Hint
                words={format!("Does {} damage. Arrows are medium and guns large.", weapon.base_damage())} />
        </>
    }
}
