//! Entering a swap at the desk: tap what goes, tap what comes, accept.

use rules_core::aon::campaign::Standing;
use rules_core::aon::skills::{Skill, Swap};
use yew::prelude::*;

use super::address::Page;
use super::draft::Draft;
use super::judge::Place;
use super::listing::{BACKGROUNDS, matching, shelf_of, shelves, standing_caption};
use super::{CharacterProps, conduct};
use crate::route::Route;
use crate::widgets::{edit, heading_with, link, row_words, search_field, section, tag, text};

#[component]
pub fn QuickSwap(CharacterProps { store, who }: &CharacterProps) -> Html {
    let waiting = store.desk.waiting_for(*who);
    let swap = use_state(|| waiting.map(|it| it.swap.clone()).unwrap_or_default());
    let query = use_state(String::new);
    let Some(draft) = Draft::new(store, *who, swap) else {
        return Html::default();
    };
    let catalogue = &store.catalogue;
    let trees = link("Trees", "button quiet", &Page::Tree(None).of(*who));
    let mut screen = vec![
        heading_with(store.name_of(*who), Some(Route::Week), trees),
        conduct::death_notice(store, *who),
        section("Drop", vec![draft.slots_to_drop()]),
        search_field(
            "Find a skill to take",
            &query,
            edit(&query, |query, new| *query = new),
        ),
    ];
    if query.trim().is_empty() {
        let mut shelves = shelves(catalogue, draft.sheet);
        shelves.retain(|shelf| shelf.id != BACKGROUNDS);
        let climbing = |id| {
            draft
                .sheet
                .slotted(catalogue)
                .any(|it| shelf_of(catalogue, it) == id)
        };
        let (theirs, others): (Vec<_>, _) = shelves.iter().partition(|shelf| climbing(shelf.id));
        let shelves = theirs.into_iter().chain(others);
        let shelves =
            shelves.map(|shelf| section(shelf.name, vec![choices(&draft, &shelf.skills)]));
        screen.push(tag("div", "stack", shelves.collect()));
    } else {
        screen.push(choices(&draft, &matching(catalogue, draft.sheet, &query)));
    }
    screen.push(draft.panel(Place::Desk));
    tag("div", "stack", screen)
}

fn choices(draft: &Draft, skills: &[&Skill]) -> Html {
    let unheld = skills
        .iter()
        .filter(|skill| !skill.background && !draft.sheet.holds(&skill.id));
    // Ordered without the draft, so that nothing moves as the swap grows.
    let is_open = |skill: &&&Skill| {
        draft.store.standing(draft.who, &Swap::default(), &skill.id) == Standing::Open
    };
    let (open, locked): (Vec<_>, _) = unheld.partition(is_open);
    let tiles = open.into_iter().chain(locked);
    let tiles: Vec<Html> = tiles
        .map(|skill| tag("li", "", vec![choice(draft, skill)]))
        .collect();
    match tiles.is_empty() {
        true => text("p", "muted", "No skill to take here."),
        false => tag("ul", "skill-grid", tiles),
    }
}

fn choice(draft: &Draft, skill: &Skill) -> Html {
    let (standing, change) = (draft.standing(&skill.id), draft.change_to(&skill.id));
    let class = match standing {
        _ if change.is_some() => "skill taking",
        Standing::Open => "skill open",
        _ => "skill locked",
    };
    // One word, so that no tile changes height, and moves the rest, as the swap grows.
    let caption = standing_caption(&standing);
    let caption = change.or(caption.split(',').next()).unwrap_or_default();
    html! {
        <button type="button" {class} aria-pressed={change.is_some().to_string()}
            onclick={draft.on_toggle(&skill.id)}>
            { row_words(&skill.name, caption) }
        </button>
    }
}
