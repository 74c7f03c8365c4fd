//! The catalogue's lists, and the way to each definition's form.

use rules_core::aon::skills::{Catalogue, Category, words};
use rules_core::aon::stored::{Build, Definition, Emblem};
use rules_core::names::{capitalised, reading_order, search_finds};
use yew::prelude::*;

use super::builds::StarterBuilds;
use super::examples::Examples;
use crate::routes::{CatalogueRoute, ClubRoute, href};
use crate::store::use_campaign;
use crate::widgets::aon::skill::{emblem, skill_words};
use crate::widgets::{Alert, Dock, Empty, Heading, Link, RowLink, SearchInput, Section};

const ROWS_MAX: usize = 150;
const FAULTS_MAX: usize = 5;

#[derive(Properties, PartialEq)]
pub struct BrowseProps {
    pub list: Category,
}

#[component]
pub fn Browse(&BrowseProps { list }: &BrowseProps) -> Html {
    let store = use_campaign();
    let query = use_state(String::new);
    let catalogue = &store.catalogue;
    let read = use_memo(store.revision(), |_| {
        let faults = catalogue.faults().into_iter().map(|it| {
            (
                catalogue.definition(it.kind, &it.id),
                words::catalogue_fault(&it, catalogue),
            )
        });
        let builds = Build::all_at_fault(store.skill_setting()).into_iter();
        let builds = builds.map(|(it, words)| (Some(Definition::Build(it.clone().into())), words));
        (
            catalogue.definitions(),
            Vec::from_iter(faults.chain(builds).take(FAULTS_MAX)),
        )
    });
    let (definitions, faults) = &*read;
    let mut shown: Vec<&Definition> = (definitions.iter())
        .filter(|it| it.category() == list && search_finds(&query, it.name()))
        .collect();
    shown.sort_by_cached_key(|it| it.is_retired());
    for group in shown.chunk_by_mut(|a, b| group_of(a, catalogue) == group_of(b, catalogue)) {
        group.sort_by_cached_key(|it| reading_order(it.name()));
    }
    let count = shown.len();
    shown.truncate(ROWS_MAX);
    let faults = faults.iter().map(|(definition, words)| {
        html! {
            <Alert words={words.clone()}>
                if let Some(definition) = definition {
                    <Link class="button" to={address(definition)}>{ "Mend" }</Link>
                }
            </Alert>
        }
    });
    html! {
        <div class="stack">
            <Heading title="Catalogue" back={ClubRoute::Club}>
                <Link class="button quiet" to={ClubRoute::Spreadsheets}>{ "Spreadsheet" }</Link>
            </Heading>
            <>{ for faults }</>
            <StarterBuilds {list} />
            <div class="chips kinds">
                for &other in Category::ALL {
                    <a class="button" href={href(CatalogueRoute::List { list: other })}
                        aria-current={(other == list).then_some("true")}>{ title(other) }</a>
                }
            </div>
            if list == Category::Skill {
                <Link class="button quiet" to={ClubRoute::Fairness}>{ "Is our catalogue fair?" }</Link>
            }
            <SearchInput label="Find by name" value={query.to_string()}
                onchange={move |it| query.set(it)} />
            <div class="columns contents">
                for group in shown.chunk_by(|a, b| group_of(a, catalogue) == group_of(b, catalogue)) {
                    <Section title={group_of(group[0], catalogue)}>
                        <ul class="rows">
                            for definition in group {
                                if let Definition::Skill(skill) = definition {
                                    <li><Link class="row" to={address(definition)}>{ skill_words(catalogue, skill, Html::default()) }</Link></li>
                                } else {
                                    <RowLink title={definition.name().to_owned()} detail={summary(definition, catalogue)}
                                        mark={emblem(emblem_of(definition, catalogue))} to={address(definition)} />
                                }
                            }
                        </ul>
                    </Section>
                }
            </div>
            if count == 0 {
                <Empty words={format!("No {list} is here. Add one below.")} />
            } else if count > ROWS_MAX {
                <p class="muted">{ "There are more. Type a name to find them." }</p>
            }
            <Examples {list} />
            <Dock>
                <Link class="button primary" to={CatalogueRoute::New { list }}>
                    { format!("New {list}") }
                </Link>
            </Dock>
        </div>
    }
}

fn title(list: Category) -> String {
    match list {
        Category::Status => "Statuses".into(),
        Category::MonsterAbility => "Monster abilities".into(),
        _ => capitalised(list.word()) + "s",
    }
}

fn address(definition: &Definition) -> CatalogueRoute {
    CatalogueRoute::Item {
        list: definition.category(),
        id: definition.id().into(),
    }
}

/// Skills go under their trees.
fn group_of(definition: &Definition, catalogue: &Catalogue) -> String {
    match definition {
        _ if definition.is_retired() => "Retired".into(),
        Definition::Skill(skill) if !skill.background => {
            let tree = skill.tree.as_ref().and_then(|id| catalogue.tree(id));
            tree.map_or("In no tree", |tree| &tree.name).into()
        }
        _ => title(definition.category()),
    }
}

fn summary(definition: &Definition, catalogue: &Catalogue) -> String {
    match definition {
        Definition::Monster(_) | Definition::Build(_) => definition.text().into(),
        _ => words::gist(catalogue, definition),
    }
}

fn emblem_of(definition: &Definition, catalogue: &Catalogue) -> Option<Emblem> {
    match definition {
        Definition::Tree(tree) => catalogue.emblem_of_tree(&tree.id),
        Definition::Build(build) => catalogue.main_emblem(&build.skills),
        _ => None,
    }
}
