//! The catalogue editor: its lists, and the way to each item's form.

mod editor;
mod form;
mod lists;
mod parts;

use rules_core::aon::skills::{Catalogue, Definition, ItemKind};
use rules_core::aon::words;
use rules_core::names::search_finds;
use yew::prelude::*;

use super::ScreenProps;
use crate::route::Route;
use crate::screens::InCampaign;
use crate::widgets::{
    alert, dock, empty, heading, heading_with, link, row_link, rows, search_field, section, tag,
    text,
};

/// Each list's step in an address, which is also the word for one of its items, and its title.
const LISTS: [(&str, &str); 5] = [
    ("skill", "Skills"),
    ("background", "Backgrounds"),
    ("tree", "Trees"),
    ("stricture", "Strictures"),
    ("monster", "Monsters"),
];
const ROWS_MAX: usize = 150;
const FAULTS_MAX: usize = 5;

pub fn view((store, route): InCampaign) -> Html {
    let item = match route.steps().as_slice() {
        [_] | [] => return html! { <Browse {store} {route} /> },
        ["new", word] => blank(word),
        [word, id @ ..] => {
            blank(word).and_then(|it| store.catalogue.definition(it.kind(), &id.join("/")))
        }
    };
    match item {
        Some(item) => html! { <editor::Editor key={route.href()} {store} {item} /> },
        None => {
            let back = link("Open the catalogue", "button primary", &Route::Catalogue);
            let words = "The catalogue has nothing at this address.";
            tag(
                "div",
                "stack",
                vec![heading("Catalogue", None), empty(words, back)],
            )
        }
    }
}

/// An item that has no id until it is saved.
fn blank(word: &str) -> Option<Definition> {
    let background = word == "background";
    let kind = if background {
        ItemKind::Skill
    } else {
        ItemKind::from_word(word)?
    };
    let mut item = Definition::blank(kind, "");
    if let Definition::Skill(skill) = &mut item {
        skill.background = background;
    }
    Some(item)
}

fn at(path: String) -> Route {
    Route::CatalogueAt { path }
}

fn address(word: &str, id: &str) -> Route {
    at(format!("{word}/{id}"))
}

#[component]
fn Browse(ScreenProps { store, route }: &ScreenProps) -> Html {
    let query = use_state(String::new);
    let catalogue = &store.catalogue;
    let read = use_memo(store.revision(), |_| {
        (catalogue.definitions(), catalogue.faults())
    });
    let (items, faults) = &*read;
    let listed = LISTS
        .iter()
        .find(|(word, _)| route.steps().first() == Some(word));
    let (word, title) = *listed.unwrap_or(&LISTS[0]);
    let tabs = LISTS.iter().map(|&(other, title)| {
        let (href, current) = (at(other.into()).href(), (other == word).then_some("true"));
        html! { <a class="button" {href} aria-current={current}>{ title }</a> }
    });
    let sheets = link("Spreadsheet", "button quiet", &Route::Spreadsheets);
    let mut parts = vec![heading_with("Catalogue", Some(Route::More), sheets)];
    parts.extend(faults.iter().take(FAULTS_MAX).map(|fault| {
        let mend = link("Mend", "button", &address(fault.kind.word(), &fault.id));
        alert(&words::catalogue_fault(fault, catalogue), vec![mend])
    }));
    parts.push(tag("div", "chips kinds", tabs.collect()));
    let setter = query.setter();
    parts.push(search_field(
        "Find by name",
        &query,
        (move |typed| setter.set(typed)).into(),
    ));
    let is_shown = |it: &&Definition| it.kind_word() == word && search_finds(&query, it.name());
    let shown: Vec<&Definition> = items.iter().filter(is_shown).collect();
    parts.push(groups(
        &shown[..shown.len().min(ROWS_MAX)],
        title,
        catalogue,
    ));
    parts.push(match shown.len() {
        0 => empty(
            &format!("No {word} is here. Add one below."),
            Html::default(),
        ),
        1..=ROWS_MAX => Html::default(),
        _ => text("p", "muted", "There are more. Type a name to find them."),
    });
    parts.push(dock(vec![link(
        &format!("New {word}"),
        "button primary",
        &at(format!("new/{word}")),
    )]));
    tag("div", "stack", parts)
}

/// Skills under their trees, and the retired last.
fn groups(items: &[&Definition], title: &str, catalogue: &Catalogue) -> Html {
    let group_of = |item: &Definition| match item {
        _ if item.is_retired() => "Retired",
        Definition::Skill(skill) if !skill.background => {
            let tree = skill.tree.as_ref().and_then(|id| catalogue.tree(id));
            tree.map_or("In no tree", |tree| &tree.name)
        }
        _ => title,
    };
    let (mut ordered, retired): (Vec<&Definition>, Vec<_>) =
        items.iter().partition(|it| !it.is_retired());
    ordered.extend(retired);
    let groups = ordered
        .chunk_by(|a, b| group_of(a) == group_of(b))
        .map(|group| {
            let row = |it: &&Definition| {
                row_link(it.name(), summary(it), &address(it.kind().word(), it.id()))
            };
            section(
                group_of(group[0]),
                vec![rows(group.iter().map(row).collect())],
            )
        });
    tag("div", "columns contents", groups.collect())
}

fn summary(item: &Definition) -> &str {
    match item {
        Definition::Skill(skill) if !skill.flavour.is_empty() => &skill.flavour,
        _ => item.text(),
    }
}
