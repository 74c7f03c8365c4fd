//! The part of a character's form that says what they hold, what they once held, and for how long.

use std::sync::Arc;

use rules_core::aon::SkillId;
use rules_core::aon::club::{Character, CharacterForm, SkillLine};
use rules_core::aon::skills::{SkillSet, words};
use rules_core::aon::stored::Skill;
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::aon::skill::skill_toggle;
use crate::widgets::{Draft, Glyph, IconButton, Notice, NumberInput, SearchInput, Toggle};

const SUGGESTIONS_MAX: usize = 8;

#[derive(Properties, PartialEq)]
pub struct SkillsFormProps {
    pub form: Draft<CharacterForm>,
    pub before: Arc<Character>,
    pub is_established: bool,
}

#[component]
pub fn SkillsForm(props: &SkillsFormProps) -> Html {
    let (store, form) = (use_campaign(), &props.form);
    let query = use_state(String::new);
    let (catalogue, nobody) = (&store.catalogue, SkillSet::default());
    let lines = form.skill_lines(&props.before.skill_set);
    let is_listed = |skill: &Skill| lines.iter().any(|line| line.id == skill.id);
    let (before, search) = (props.before.clone(), query.setter());
    let ontoggle = form.edit(move |form, id: SkillId| {
        form.toggle_skill(&id, &before.skill_set);
        search.set(String::new());
    });
    let key = |skill: &Skill| {
        let id = skill.id.clone();
        let onclick = ontoggle.reform(move |_| id.clone());
        skill_toggle(catalogue, skill, is_listed(skill), onclick)
    };
    let backgrounds = catalogue.backgrounds();
    let suggestions = (!query.trim().is_empty()).then(|| {
        let found = catalogue.search(&nobody, &query).into_iter();
        let unlisted = found.filter(|skill| !is_listed(skill));
        unlisted.take(SUGGESTIONS_MAX).map(key).collect::<Vec<_>>()
    });
    let (held, slots) = (
        lines.iter().filter(|it| it.held).count(),
        store.skill_rules.slots,
    );
    html! {
        <div class="stack">
            if !backgrounds.is_empty() {
                <h3>{ "Backgrounds" }</h3>
                <ul class="skill-grid">{ for backgrounds.into_iter().map(key) }</ul>
            }
            if held > slots {
                <Notice
                    words={format!("That is {held} for {slots} slots. Backgrounds give way first.")} />
            }
            if props.is_established {
                <SearchInput label="Add a skill" value={query.to_string()}
                    onchange={move |typed| query.set(typed)} />
                if let Some(suggestions) = suggestions {
                    if suggestions.is_empty() {
                        <p class="muted">{ "No other skill matches that." }</p>
                    } else {
                        <ul class="skill-grid">{ for suggestions }</ul>
                    }
                }
                <div class="stack">
                    for line in &lines {
                        <HeldSkill key={line.id.as_str()} {form} line={line.clone()}
                            name={catalogue.skill_name(&line.id).to_owned()}
                            effect={catalogue.skill(&line.id).map(|it| words::effect(catalogue, it)).unwrap_or_default()} onremove={&ontoggle} />
                    }
                </div>
                <small>
                    { "Skills entered here are not checked. They count as a week old, with their \
                       costs paid. One that is no longer held keeps its cost and its bars." }
                </small>
            } else {
                <small>
                    { "A new character starts with no skills, and takes them by swapping." }
                </small>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct HeldSkillProps {
    form: Draft<CharacterForm>,
    line: SkillLine,
    name: AttrValue,
    effect: AttrValue,
    onremove: Callback<SkillId>,
}

#[component]
fn HeldSkill(props: &HeldSkillProps) -> Html {
    let HeldSkillProps {
        form,
        line,
        name,
        effect,
        onremove,
    } = props;
    let [earning, holding, removed] = [(); 3].map(|()| line.id.clone());
    html! {
        <fieldset class="card held-entry">
            <legend>{ name }</legend>
            <small>{ effect }</small>
            <NumberInput label="Weeks of play" value={line.interactives.clone()}
                error={line.earned().err().map(|error| error.to_string())}
                onchange={form.edit(move |form, typed| form.set_interactives(&earning, typed))} />
            <Toggle label="Held now" checked={line.held}
                onchange={form.edit(move |form, held| form.set_held(&holding, held))} />
            <IconButton glyph={Glyph::Close} label={format!("Remove {name}")}
                onclick={onremove.reform(move |_| removed.clone())} />
        </fieldset>
    }
}
