//! Everyone in the campaign.

use rules_core::aon::CharacterId;
use rules_core::aon::club::Character;
use rules_core::aon::skills::words;
use rules_core::names::search_finds;
use yew::prelude::*;

use super::people_table::PeopleTable;
use crate::routes::{ChronicleRoute, ClubRoute, PeopleRoute};
use crate::store::use_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::skill::emblem_worn_by;
use crate::widgets::{Dock, Empty, Heading, Link, RowLink, SearchInput, use_is_wide};

/// A shorter list needs no search.
const SEARCHED_FROM: usize = 9;

#[component]
pub fn People() -> Html {
    let store = use_campaign();
    let query = use_state(String::new);
    let (roster, retired) = (store.people(), store.retired());
    let found = named(&roster, &query);
    let is_wide = use_is_wide();
    let list = |people: &[CharacterId]| {
        if is_wide {
            return html! { <PeopleTable people={people.to_vec()} /> };
        }
        html! {
            <ul class="rows badged">
                for &who in people {
                    <PersonRow key={who.0} {who} />
                }
            </ul>
        }
    };
    html! {
        <div class={classes!("stack", (!is_wide).then_some("narrow"))}>
            <Heading title="People">
                <span class="badge">{ format!("{} in play", roster.len()) }</span>
            </Heading>
            <NameSearch query={query.clone()} among={roster.len()} found={found.len()} />
            if roster.is_empty() {
                <Empty words="Nobody is in play yet. Add a character, new or established.">
                    <Link class="button" to={ClubRoute::Spreadsheets}>
                        { "Bring in a spreadsheet" }
                    </Link>
                </Empty>
            } else {
                { list(&found) }
            }
            if !retired.is_empty() {
                <details>
                    <summary>{ format!("Retired ({})", retired.len()) }</summary>
                    { list(&named(&retired, &query)) }
                </details>
            }
            if (roster.iter().chain(&retired)).any(|&(who, _)| store.is_confirmed_dead(who)) {
                <Link class="button quiet" to={ChronicleRoute::Remembrance}>{ "The Field of Remembrance" }</Link>
            }
            <Dock>
                <Link class="button primary" to={PeopleRoute::New}>{ "Add a character" }</Link>
            </Dock>
        </div>
    }
}

/// Those whose own name, or whose player's, matches.
pub fn named(people: &[(CharacterId, &Character)], query: &str) -> Vec<CharacterId> {
    (people.iter())
        .filter(|(_, them)| search_finds(query, &them.name) || search_finds(query, &them.player))
        .map(|&(who, _)| who)
        .collect()
}

#[derive(Properties, PartialEq)]
pub struct NameSearchProps {
    pub query: UseStateHandle<String>,
    pub among: usize,
    pub found: usize,
}

#[component]
pub fn NameSearch(props: &NameSearchProps) -> Html {
    let query = props.query.clone();
    html! {
        if props.among >= SEARCHED_FROM || !query.is_empty() {
            <div class="stack">
                <SearchInput label="Find a character or player" value={query.to_string()}
                    onchange={move |typed| query.set(typed)} />
                if props.found == 0 {
                    <p class="muted">{ "Nobody in play has that name." }</p>
                }
            </div>
        }
    }
}

#[component]
fn PersonRow(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(them) = store.character(who) else {
        return Html::default();
    };
    let skills: Vec<_> = them.skill_set.skills().cloned().collect();
    let detail = match skills.is_empty() {
        true => "No skills yet".into(),
        false => words::names(&store.catalogue, &skills, "and"),
    };
    // A namesake's label tells them apart already.
    let title = match store.name_of(who) {
        name if name == them.name && !them.player.is_empty() => format!("{name} ({})", them.player),
        name => name.to_owned(),
    };
    html! {
        <RowLink {title} {detail} mark={html! { <span class="mark">{ emblem_worn_by(&store, who) }</span> }} to={PeopleRoute::Person { who }}>
            if store.is_dead(who) {
                <span class="badge">{ "Dead" }</span>
            } else if !them.skill_set.breaches.is_empty() {
                <span class="badge bad">{ "Breach" }</span>
            }
        </RowLink>
    }
}
