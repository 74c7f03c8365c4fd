//! Everyone in the campaign.

use rules_core::aon::campaign::Character;
use rules_core::aon::{CharacterId, words};
use rules_core::names::search_finds;
use yew::prelude::*;

use super::{address, when};
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::*;

/// A shorter list needs no search.
const SEARCHED_FROM: usize = 9;

#[derive(Properties, PartialEq)]
pub struct PeopleProps {
    pub store: Aon,
}

#[component]
pub fn People(PeopleProps { store }: &PeopleProps) -> Html {
    let query = use_state(String::new);
    let roster = store.roster();
    let retired = (store.characters.iter())
        .filter(|(_, them)| them.retired && !them.physique.monster)
        .map(|(&who, them)| (who, them.as_ref()));
    let mut retired: Vec<_> = retired.collect();
    retired.sort_by_cached_key(|(_, them)| them.name.to_lowercase());
    let listed = |people: &[(CharacterId, &Character)]| {
        let found = named(people, &query)
            .into_iter()
            .map(|(who, them)| row(store, who, them));
        tag("ul", "rows badged", found.collect())
    };
    let import = link("Bring in a spreadsheet", "button", &Route::Spreadsheets);
    let count = text("span", "badge", &format!("{} in play", roster.len()));
    let retired_title = text("summary", "", &format!("Retired ({})", retired.len()));
    tag(
        "div",
        "stack narrow",
        vec![
            heading_with("People", None, count),
            name_search(&roster, &query),
            match roster.is_empty() {
                true => empty(
                    "Nobody is in play yet. Add a character, new or established.",
                    import,
                ),
                false => listed(&roster),
            },
            when(
                !retired.is_empty(),
                tag("details", "", vec![retired_title, listed(&retired)]),
            ),
            dock(vec![link(
                "Add a character",
                "button primary",
                &address::new_person(),
            )]),
        ],
    )
}

pub fn name_search(people: &[(CharacterId, &Character)], query: &UseStateHandle<String>) -> Html {
    if people.len() < SEARCHED_FROM && query.is_empty() {
        return Html::default();
    }
    let field = search_field(
        "Find a character or player",
        query,
        edit(query, |old, new| *old = new),
    );
    let nobody = text("p", "muted", "Nobody in play has that name.");
    tag(
        "div",
        "stack",
        vec![field, when(named(people, query).is_empty(), nobody)],
    )
}

pub fn named<'a>(
    people: &[(CharacterId, &'a Character)],
    query: &str,
) -> Vec<(CharacterId, &'a Character)> {
    let has = |name: &str| search_finds(query, name);
    people
        .iter()
        .copied()
        .filter(|(_, them)| has(&them.name) || has(&them.player))
        .collect()
}

fn row(store: &Aon, who: CharacterId, them: &Character) -> Html {
    let skills: Vec<_> = them.sheet.skills().cloned().collect();
    let mut detail = words::names(&store.catalogue, &skills, "and");
    if skills.is_empty() {
        detail = "No skills yet".into();
    }
    let title = match them.player.as_str() {
        "" => them.name.clone(),
        player => format!("{} ({player})", them.name),
    };
    let badge = match store.is_dead(who) {
        true => text("span", "badge", "Dead"),
        false => when(
            !them.sheet.breaches.is_empty(),
            text("span", "badge bad", "Breach"),
        ),
    };
    html! {
        <li>
            <a class="row" href={address::person(who).href()}>
                { row_words(&title, &detail) }{ badge }{ icon(Glyph::Next) }
            </a>
        </li>
    }
}
