//! One character's slots and the trees, where a swap can be tried out.

use rules_core::aon::campaign::{SkillFact, Standing};
use rules_core::aon::skills::{Skill, Swap};
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use super::address::{self, Page};
use super::draft::{Draft, slot_links};
use super::graph::graph;
use super::history::History;
use super::judge::Place;
use super::listing::{Shelf, matching, shelf_of, shelves, standing_badge};
use super::plan::Plan;
use super::skill_card::skill_card;
use super::{Role, conduct, history, when};
use crate::route::Route;
use crate::store::{Aon, toast};
use crate::widgets::exchange::share;
use crate::widgets::*;

pub fn view(store: &Aon, who: CharacterId, page: Page) -> Html {
    html! { <Skills key={who.0} store={store.clone()} {who} {page} /> }
}

#[derive(Properties, PartialEq)]
struct SkillsProps {
    store: Aon,
    who: CharacterId,
    page: Page,
}

#[component]
fn Skills(SkillsProps { store, who, page }: &SkillsProps) -> Html {
    let swap = use_state(Swap::default);
    let query = use_state(String::new);
    let Some(draft) = Draft::new(store, *who, swap) else {
        return Html::default();
    };
    let (store, who) = (store.clone(), *who);
    let mut screen = match page {
        Page::History => vec![html! { <History {store} {who} /> }],
        Page::Route(goal) => {
            let ontry = edit(&draft.swap, |swap, step| {
                toast::dismiss();
                *swap = step;
            });
            vec![html! { <Plan {store} {who} goal={goal.clone()} {ontry} /> }]
        }
        Page::Tree(_) | Page::Skill(_) => trees_page(&draft, page, &query),
    };
    screen.push(draft.panel(Place::Skills));
    tag("div", "stack", screen)
}

fn trees_page(draft: &Draft, page: &Page, query: &UseStateHandle<String>) -> Vec<Html> {
    let (store, who, catalogue) = (draft.store, draft.who, &draft.store.catalogue);
    let opened = match page {
        Page::Skill(id) => catalogue.skill(id),
        _ => None,
    };
    let wanted = match page {
        Page::Tree(Some(id)) => Some(id.as_str()),
        _ => (opened.or(draft.sheet.slotted(catalogue).next())).map(|it| shelf_of(catalogue, it)),
    };
    let shelves = shelves(catalogue, draft.sheet);
    let shown = (shelves.iter().find(|shelf| Some(shelf.id) == wanted)).or(shelves.first());
    let under = Page::Tree(shown.map(|shelf| shelf.id.into())).of(who);
    let browser = match shown {
        None if draft.store.is_a_players() => empty(
            "The skills are in your club's file, which this phone does not have yet.",
            link("Get the club file", "button primary", &share("receive")),
        ),
        None => empty(
            "The catalogue has no skills yet.",
            link("Edit the catalogue", "button", &Route::Catalogue),
        ),
        Some(_) if !query.trim().is_empty() => {
            list(draft, &matching(catalogue, draft.sheet, query))
        }
        Some(shown) => tree(draft, &shelves, shown),
    };
    let search = search_field(
        "Find a skill",
        query,
        edit(query, |query, new| *query = new),
    );
    let back = store.player.is_none().then(|| address::person(who));
    let week = text("span", "badge", &format!("Week {}", store.week));
    vec![
        heading_with(&format!("{}'s skills", store.name_of(who)), back, week),
        conduct::death_notice(store, who),
        waiting_notice(store, who),
        slot_links(store, who, draft.sheet, &draft.swap.drop),
        links(draft),
        own_week(store, who),
        when(
            !draft.sheet.breaches.is_empty(),
            conduct::strictures(store, who, draft.sheet),
        ),
        section("Trees", vec![search, browser]),
        opened
            .map(|skill| skill_card(draft, skill, under))
            .unwrap_or_default(),
    ]
}

fn links(draft: &Draft) -> Html {
    let (store, who) = (draft.store, draft.who);
    if Role::of(store) == Role::Referee {
        return rows(vec![history::row(who, draft.sheet)]);
    }
    // Once a referee has the character, their next card would overwrite any edit.
    let is_own = (store.membership.as_ref()).is_none_or(|club| club.card.is_none());
    let links = vec![
        link("Costs and history", "button quiet", &Page::History.of(who)),
        when(
            is_own,
            link("Edit", "button quiet", &address::edit_person(who)),
        ),
        link("My referee", "button quiet", &share("referee")),
    ];
    tag("div", "actions", links)
}

fn waiting_notice(store: &Aon, who: CharacterId) -> Html {
    let Some(waiting) = store.desk.waiting_for(who) else {
        return Html::default();
    };
    let asked = words::swap(&store.catalogue, &waiting.swap);
    let withdraw = store.on_tell(
        SkillFact::Withdraw(who).into(),
        "The ask is withdrawn.".into(),
    );
    notice(
        &format!("Waiting for a referee: {asked}."),
        vec![button("Withdraw", "", withdraw)],
    )
}

/// With no referee, a player moves their own weeks on.
pub fn own_week(store: &Aon, who: CharacterId) -> Html {
    if Role::of(store) != Role::Alone {
        return Html::default();
    }
    let week = store.week;
    let close = |label, present: &[CharacterId], absent: &[CharacterId]| {
        let (present, absent) = (present.to_vec(), absent.to_vec());
        let fact = SkillFact::Close {
            week,
            present,
            absent,
        };
        button(
            label,
            "",
            store.on_tell(fact.into(), format!("Week {week} is over.")),
        )
    };
    let buttons = vec![
        close("I played", &[who], &[]),
        close("I missed it", &[], &[who]),
    ];
    let label = format!("End week {week} yourself (unofficial)");
    tag(
        "fieldset",
        "",
        vec![text("legend", "", &label), tag("div", "actions", buttons)],
    )
}

fn tree(draft: &Draft, shelves: &[Shelf], shown: &Shelf) -> Html {
    let tabs = shelves.iter().map(|shelf| {
        let route = Page::Tree(Some(shelf.id.into())).of(draft.who);
        chip(
            shelf.name,
            shelf.id == shown.id,
            Callback::from(move |_| route.replace()),
        )
    });
    let drawn = tag(
        "div",
        "stack",
        vec![graph(draft, shown.name, &shown.skills)],
    );
    let listed = tag(
        "div",
        "stack",
        vec![text("h3", "", "A to Z"), list(draft, &shown.skills)],
    );
    tag(
        "div",
        "stack",
        vec![
            tag("div", "tree-tabs", tabs.collect()),
            text("small", "", shown.outline),
            tag("div", "columns", vec![drawn, listed]),
        ],
    )
}

/// A locked skill is listed with every rule that it does not meet.
fn list(draft: &Draft, skills: &[&Skill]) -> Html {
    if skills.is_empty() {
        return text("p", "muted", "No skill matches that.");
    }
    let each = skills.iter().map(|skill| {
        let standing = draft.standing(&skill.id);
        let detail = match &standing {
            Standing::Locked(refusals) if !skill.background => {
                let each = refusals
                    .iter()
                    .map(|it| words::refusal(&draft.store.catalogue, it));
                each.collect::<Vec<_>>().join(" ")
            }
            _ => skill.flavour.clone(),
        };
        html! {
            <li>
                <a class="row" href={Page::Skill(skill.id.clone()).of(draft.who).href()}>
                    { row_words(&skill.name, &detail) }{ standing_badge(&standing) }
                </a>
            </li>
        }
    });
    tag("ul", "rows badged", each.collect())
}
