//! The last step: first skills, and what they cost for good.

use std::rc::Rc;

use rules_core::aon::SkillId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::Making;
use rules_core::aon::skills::{SkillSet, Standing, words};
use rules_core::aon::stored::Skill;
use rules_core::limits::checked_name;
use rules_core::names::undirected;
use yew::prelude::*;

use super::Steps;
use crate::routes::StartRoute;
use crate::widgets::aon::Mechanics;
use crate::widgets::aon::skill::{skill_words, standing_words};
use crate::widgets::{
    Alert, Dock, Draft, Drawer, Link, Notice, RowWords, SearchInput, Section, Shared, Terms,
};

impl Steps<'_> {
    pub fn skills(&self, onmake: Callback<()>) -> Html {
        let (draft, setting) = (self.draft, self.game.skill_setting());
        let (catalogue, slots) = (setting.catalogue, setting.rules.slots);
        let chosen = Vec::from_iter(draft.skills.iter().chain(&draft.backgrounds));
        let faults = setting.first_faults(&draft.backgrounds, &draft.skills);
        let lines = words::swap_preview(
            catalogue,
            &setting.first_swap(&draft.backgrounds, &draft.skills).1,
        );
        let name = checked_name(&draft.name);
        html! {
            <>
                { self.heading(4, "Your skills", StartRoute::Past) }
                <p class="muted">{ format!("{} of your {slots} slots are filled. You can swap skills every week.", chosen.len()) }</p>
                <p class="muted">{ "A call is a word that you shout, and hits are your health." }</p>
                <ul class="rows chosen" aria-label="Your skills">{ for chosen.iter().map(|id| self.chosen_row(id)) }</ul>
                if let Some(words) = self.game.rules_lacking().filter(|_| self.is_for_a_club) {
                    <Notice {words} />
                }
                <MoreSkills {draft} game={Rc::new(self.game.clone())} has_room={chosen.len() < slots} />
                <Section title="What it costs">
                    if lines.is_empty() {
                        <p>{ "No lasting cost, and no rule to live by." }</p>
                    } else {
                        <Mechanics {lines} />
                        <small>{ "A cost stays even if you drop the skill. A stricture is a rule to live by: break it, and the skill stops working." }</small>
                    }
                </Section>
                // The button comes after the costs, so that nobody takes one unseen.
                <div class="stack">
                    if let Some(words) = faults.first().cloned() {
                        <Dock><Alert {words} /></Dock>
                    } else if let (Ok(name), Ok(_)) = (name, draft.checked_player()) {
                        <button type="button" class="primary" onclick={onmake.reform(|_| ())}>
                            { undirected(format!("Make {name}")) }
                        </button>
                    } else {
                        <Link class="button primary" to={StartRoute::Player}>{ "Give them a name" }</Link>
                    }
                </div>
            </>
        }
    }

    fn chosen_row(&self, id: &SkillId) -> Html {
        let (catalogue, removed) = (&self.game.catalogue, id.clone());
        let skill = catalogue.skill(id);
        let terms = skill.map(|it| words::calls_explained(catalogue, it, &self.game.field.rules));
        let name = catalogue.skill_name(id).to_owned();
        let in_play = |skill: &Skill| {
            let is_said = skill.background || skill.mechanics == words::effect(catalogue, skill);
            html! { if !is_said { <small>{ undirected(&skill.mechanics) }</small> } }
        };
        html! {
            <li key={id.as_str()}>
                <div class="row">
                    if let Some(skill) = skill {
                        { skill_words(catalogue, skill, in_play(skill)) }
                    } else {
                        <RowWords title={name.clone()} />
                    }
                    <button type="button" class="quiet" aria-label={format!("Remove {name}")}
                        onclick={self.draft.edit(move |it, _| it.remove(&removed))}>{ "Remove" }</button>
                </div>
                if let Some(terms) = terms.filter(|it| !it.is_empty()) {
                    <Terms {terms} />
                }
            </li>
        }
    }
}

#[derive(Properties, PartialEq)]
struct MoreSkillsProps {
    draft: Draft<Making>,
    game: Shared<Campaign>,
    has_room: bool,
}

/// Only what a new character can have.
#[component]
fn MoreSkills(
    MoreSkillsProps {
        draft,
        game,
        has_room,
    }: &MoreSkillsProps,
) -> Html {
    let (is_open, query) = (use_state(|| false), use_state(String::new));
    let (catalogue, nobody) = (&game.catalogue, SkillSet::default());
    let open = use_callback(
        (is_open.setter(), query.setter()),
        |opens, (is_open, query)| {
            is_open.set(opens);
            query.set(String::new());
        },
    );
    let slots = game.skill_rules.slots;
    let row = |(skill, standing): (&Skill, Standing)| {
        let caption = match standing {
            Standing::Open => Html::default(),
            _ => standing_words(words::standing(catalogue, &standing)),
        };
        let (id, open) = (skill.id.clone(), open.clone());
        let onclick = draft.edit(move |it, _| {
            it.take(&id, &standing, slots);
            open.emit(false);
        });
        html! { <li><button type="button" class="skill open" {onclick}>{ skill_words(catalogue, skill, caption) }</button></li> }
    };
    let rows = is_open.then(|| {
        let skills = match query.trim() {
            "" => catalogue
                .groups(&nobody)
                .into_iter()
                .flat_map(|it| it.skills)
                .collect(),
            query => catalogue.search(&nobody, query),
        };
        Vec::from_iter(
            draft
                .within_reach(game.skill_setting(), skills)
                .into_iter()
                .map(row),
        )
    });
    let search = query.setter();
    html! {
        <div class="stack">
            <button type="button" onclick={open.reform(|_| true)}>
                { if *has_room { "Add a skill" } else { "See what else you could have" } }
            </button>
            if let Some(rows) = rows {
                <Drawer title="Add a skill" onclose={open.reform(|()| false)}>
                    <div class="stack picker">
                        <SearchInput label="Find a skill: try healer, armour or big damage" value={query.to_string()}
                            onchange={move |it| search.set(it)} />
                        if rows.is_empty() {
                            <p class="muted">{ "Nothing like that is open to a new character. Clear it to see all that is." }</p>
                        }
                        <ul class="skill-grid wide">{ for rows }</ul>
                    </div>
                </Drawer>
            }
        </div>
    }
}
