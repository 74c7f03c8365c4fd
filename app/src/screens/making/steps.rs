//! The first three steps: a name, a build, and a past.

use rules_core::aon::club::{Making, Origin, words};
use rules_core::aon::skills;
use rules_core::aon::stored::{Build, Skill};
use rules_core::limits::checked_name;
use rules_core::names::undirected;
use yew::prelude::*;

use super::Steps;
use crate::routes::{self, ClubRoute, Route, StartRoute};
use crate::widgets::aon::Mechanics;
use crate::widgets::aon::skill::{emblem, skill_toggle};
use crate::widgets::{Chip, ChipGroup, Dock, Form, Heading, Link, RowWords, Section, TextInput};

impl Steps<'_> {
    pub fn heading(&self, number: u32, title: &'static str, back: impl Into<Route>) -> Html {
        html! {
            <Heading {title} back={back.into()}><small>{ format!("{number} of 4") }</small></Heading>
        }
    }

    pub fn name(&self) -> Html {
        let draft = self.draft;
        let (name, player) = (checked_name(&draft.name), draft.checked_player());
        let (is_sound, refused) = (name.is_ok() && player.is_ok(), draft.clone());
        let onsubmit = move |()| match is_sound {
            true => routes::go(StartRoute::Build),
            false => refused.refuse(),
        };
        let back: Route = match self.is_for_a_club {
            true => ClubRoute::Club.into(),
            false => StartRoute::Welcome.into(),
        };
        html! {
            <Form {onsubmit}>
                { self.heading(1, "A new character", back) }
                if !self.is_for_a_club {
                    <div class="card stack">
                        <p>{ "Did your club send you an invitation or its weekly post? Open that first." }</p>
                        <Link class="button" to={StartRoute::Join}>{ "Open what I was sent" }</Link>
                    </div>
                }
                <TextInput label="Character's name" value={draft.name.clone()} error={draft.error(&name)}
                    onchange={draft.edit(|it, name| it.name = name)} />
                <TextInput label="Your own name, for the referees" value={draft.player.clone()} error={draft.error(&player)}
                    onchange={draft.edit(|it, name| it.player = name)} />
                <button type="submit" class="primary">{ "Choose who to be" }</button>
            </Form>
        }
    }

    pub fn build(&self) -> Html {
        let (setting, draft) = (self.game.skill_setting(), self.draft);
        let choose = |build: Option<&Build>| {
            let build = build.cloned();
            draft.edit(move |it: &mut Making, _: MouseEvent| {
                it.begin_from(build.as_ref());
                routes::go(StartRoute::Past);
            })
        };
        let card = |build: &Build| {
            let is_chosen = draft.build.as_ref() == Some(&build.id);
            let worn = setting.catalogue.main_emblem(&build.skills);
            let names = |ids| skills::words::names(setting.catalogue, ids, "and");
            let mut lines = vec![("Skills", names(&build.skills))];
            if !build.backgrounds.is_empty() {
                lines.push(("Background", names(&build.backgrounds)));
            }
            lines.extend(build.prospects(setting));
            html! {
                <li class="card stack build" data-emblem={worn.map(|it| it.word())}>
                    <h2>{ emblem(worn) }{ undirected(&build.name) }</h2>
                    <p>{ undirected(&build.text) }</p>
                    <Mechanics {lines} />
                    <button type="button" aria-pressed={is_chosen.to_string()} onclick={choose(Some(build))}>
                        { undirected(format!("Be the {}", build.name)) }
                    </button>
                </li>
            }
        };
        html! {
            <>
                { self.heading(2, "Who do you want to be?", StartRoute::Player) }
                <p class="muted">{ "Each is only a start. You can change its skills now, and every week after." }</p>
                <ul class="stack builds">{ for Build::all_offered(setting).into_iter().map(card) }</ul>
                <button type="button" class="card row" onclick={choose(None)}>
                    <RowWords title="Start from nothing" detail="Pick every skill yourself" />
                </button>
            </>
        }
    }

    pub fn past(&self) -> Html {
        let (draft, catalogue) = (self.draft, &self.game.catalogue);
        let origin = |&origin: &Origin| {
            let chosen = draft.origin == origin;
            let onclick =
                draft.edit(move |it, _| it.origin = if chosen { Origin::Unsaid } else { origin });
            html! { <Chip {chosen} {onclick}>{ words::origin(origin) }</Chip> }
        };
        let slots = self.game.skill_rules.slots;
        let background = |skill: &Skill| {
            let (id, chosen) = (skill.id.clone(), draft.backgrounds.contains(&skill.id));
            let onclick = draft.edit(move |it, _| match chosen {
                true => it.remove(&id),
                false => it.add_background(&id, slots),
            });
            skill_toggle(catalogue, skill, chosen, onclick)
        };
        let backgrounds = catalogue.backgrounds();
        html! {
            <>
                { self.heading(3, "Your past", StartRoute::Build) }
                <Section title="Origin">
                    <ChipGroup label="How did you come to the last stronghold? It is only story, and opens nothing.">
                        { for Origin::ALL.iter().filter(|it| !it.is_unsaid()).map(origin) }
                    </ChipGroup>
                </Section>
                if !backgrounds.is_empty() {
                    <Section title="Backgrounds">
                        <p class="muted">
                            { "These are optional, and can be chosen only now. Each lets you take a skill that others never can. It fills one of your slots, and is lost if you put a skill there instead." }
                        </p>
                        <ul class="skill-grid wide">{ for backgrounds.into_iter().map(background) }</ul>
                    </Section>
                }
                <Dock><Link class="button primary" to={StartRoute::FirstSkills}>{ "Go on to skills" }</Link></Dock>
            </>
        }
    }
}
