//! The inputs that each kind of definition has, after its name.

use rules_core::aon::skills::{Catalogue, words};
use rules_core::aon::stored::{
    Definition, Emblem, MonsterAbility, MonsterKind, Physique, Skill, Worn,
};
use yew::prelude::*;

use super::ability_inputs::ability_inputs;
use super::addition_inputs::{call_inputs, item_inputs, status_inputs};
use super::builds::BuildInputs;
use super::pickers::{calls_and_resistances, toggles};
use super::skill_inputs::{TreeChoice, skill_rules};
use crate::store::use_campaign;
use crate::widgets::aon::skill::emblem;
use crate::widgets::{
    Count, Part, PartProps, Section, Select, Terms, TextArea, choosing, optional, options,
};

/// What a definition defines, given the way to make a definition of it again.
fn defined<T: Clone + 'static>(
    whole: &Part<Definition>,
    it: &T,
    wrap: fn(T) -> Definition,
) -> Part<T> {
    Part::new(it.clone(), whole.setter().reform(wrap))
}

#[component]
pub fn DefinitionInputs(PartProps { of: whole }: &PartProps<Definition>) -> Html {
    let store = use_campaign();
    let catalogue = &store.catalogue;
    let text = |label: &'static str| {
        html! {
            <TextArea {label} value={whole.text().to_owned()}
                onchange={whole.edit(Definition::set_text)} />
        }
    };
    let inputs = match &**whole {
        Definition::Tree(it) => {
            let onchange =
                defined(whole, it, Definition::Tree).edit(|it, emblem| it.emblem = emblem);
            let options = optional("Chosen for you", Emblem::ALL.iter().copied(), |it| {
                it.word()
            });
            let picker = html! {
                <div class="with-emblem">
                    <Select label="Emblem" of={choosing(options, it.emblem, onchange)} />
                    { emblem(it.emblem.or_else(|| catalogue.emblem_of_tree(&it.id))) }
                </div>
            };
            vec![text("Outline"), picker]
        }
        Definition::Build(it) => {
            let of = defined(whole, &**it, |it| Definition::Build(it.into()));
            return html! { <div class="stack">{ text("How it plays") }<BuildInputs {of} /></div> };
        }
        Definition::Flavour(_) => vec![text("What it stands for")],
        Definition::Stricture(it) => {
            let onchange =
                defined(whole, it, Definition::Stricture).edit(|it, tier| it.tier = tier);
            let options = options(1..=3, words::stricture_tier);
            let tier = html! { <Select label="Tier" of={choosing(options, it.tier, onchange)} /> };
            vec![text("Rule of conduct"), tier]
        }
        Definition::Monster(it) => {
            let kind = defined::<MonsterKind>(whole, it, |it| Definition::Monster(it.into()));
            vec![
                text("Brief for the crew"),
                monster_inputs(catalogue, &kind.part(|it| &mut it.physique)),
            ]
        }
        Definition::MonsterAbility(it) => {
            let it =
                defined::<MonsterAbility>(whole, it, |it| Definition::MonsterAbility(it.into()));
            let onchange =
                it.edit(|it, ability: Option<_>| it.ability = ability.unwrap_or_default());
            let ability = Part::new(Some(it.ability.clone()), onchange);
            vec![
                ability_inputs(catalogue, ability, false),
                text("How to play it"),
            ]
        }
        Definition::Status(it) => {
            let status = defined(whole, &**it, |it| Definition::Status(it.into()));
            vec![status_inputs(catalogue, &status), text("How to play it")]
        }
        Definition::Call(it) => vec![
            call_inputs(catalogue, &defined(whole, it, Definition::Call)),
            text("In play"),
        ],
        Definition::Item(it) => {
            let item = defined(whole, &**it, |it| Definition::Item(it.into()));
            vec![text("In play"), item_inputs(catalogue, &item)]
        }
        Definition::Skill(it) => {
            let skill = defined::<Skill>(whole, it, |it| Definition::Skill(it.into()));
            let flavour = html! {
                <TextArea label="Flavour" value={skill.flavour.clone()}
                    onchange={skill.edit(|it, text| it.flavour = text)} />
            };
            let tree = html! { <TreeChoice of={skill.part(|it| &mut it.tree)} /> };
            match skill.background {
                true => vec![flavour, text("In play")],
                false => vec![
                    tree,
                    flavour,
                    text("In play"),
                    skill_rules(catalogue, &skill),
                ],
            }
        }
    };
    let as_read = words::mechanics(catalogue, &catalogue.finished(whole));
    let has_rules = as_read.iter().any(|(label, _)| *label != "In play")
        && !whole.kind().is_for_referees_only();
    let terms = Vec::from_iter(
        as_read
            .into_iter()
            .map(|(label, words)| (label.to_owned(), words)),
    );
    html! {
        <div class="stack">
            { inputs }
            if has_rules {
                <Section title="As players will read it"><Terms {terms} /></Section>
            }
        </div>
    }
}

fn monster_inputs(catalogue: &Catalogue, it: &Part<Physique>) -> Html {
    let lists = [
        it.part(|it| &mut it.calls),
        it.part(|it| &mut it.resists),
        it.part(|it| &mut it.immune),
    ];
    let in_play = catalogue.monster_abilities.iter().filter(|it| !it.retired);
    let offered: Vec<_> = in_play.map(|it| it.id.clone()).collect();
    let abilities = it.part(|it| &mut it.abilities);
    html! {
        <>
            <div class="fields">
                <Count label="Body hits" range={0..=60} of={it.part(|it| &mut it.body)} />
                <Select label="Armour worn" of={choosing(
                    options(Worn::ALL.iter().copied(), Worn::word),
                    it.worn,
                    it.edit(|it, worn| it.worn = worn),
                )} />
                <Count label="Extra armour hits" range={0..=30} of={it.part(|it| &mut it.armour)} />
            </div>
            { calls_and_resistances(catalogue, lists) }
            if !offered.is_empty() || !abilities.is_empty() {
                { toggles("Abilities", offered, &abilities, &|id| catalogue.skill_name(id).into()) }
            }
            <small>{ "Counted calls and resistances are under Monster abilities." }</small>
        </>
    }
}
