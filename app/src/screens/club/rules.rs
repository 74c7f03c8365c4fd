//! The rule book: each game's contents and search, and each section at its own address.

use rules_core::rulebook::{PAGES, Page, RULING_MARK, Section};
use yew::prelude::*;

use super::house_rules::{InForce, use_rules_in_force};
use super::prose::prose;
use crate::route::Route;
use crate::screens::Anywhere;
use crate::store::Aon;
use crate::widgets::{
    counted, dock, empty, heading, link, row_link, rows, search_field, section, tag, text, use_data,
};

const AON: &str = PAGES[0];
const OTHER_GAMES: [&str; 4] = ["Alcar's d10", "Tempered Magic", "Nova Magik", "Mage, 8div3"];
/// Where Aon's contents divide, and what each part is called.
const AON_PARTS: [(&str, &str); 3] = [
    ("hits-and-armour", "In the field"),
    ("slots", "Skills"),
    (HOUSE_RULES, "This campaign"),
];
const HOUSE_RULES: &str = "house-rules";
const PASSAGE_LETTERS: usize = 140;

pub fn view((store, route): Anywhere) -> Html {
    let steps = route.steps();
    let name = steps.first().copied().unwrap_or(AON);
    let section = steps.get(1).map(|&id| id.to_owned());
    match PAGES.into_iter().find(|&page| page == name) {
        Some(page) => html! { <RuleBook key={page} {store} {page} {section} /> },
        None => missing(AON),
    }
}

#[derive(Properties, PartialEq)]
struct RuleBookProps {
    store: Option<Aon>,
    page: &'static str,
    section: Option<String>,
}

#[component]
fn RuleBook(props: &RuleBookProps) -> Html {
    // Kept here, so that Back from a result finds the search as it was.
    let query = use_state(String::new);
    let markdown = use_data(&format!("rules/{}.md", props.page));
    let page = use_memo(markdown.clone().ok(), |text| {
        Page::read(text.as_deref().unwrap_or(""))
    });
    let house_rules = use_rules_in_force(props.store.as_deref());
    let house_rules = match (markdown, house_rules) {
        (Ok(_), Ok(all)) if props.page == AON => all,
        (Ok(_), Ok(_)) => Vec::new(),
        (Err(waiting), _) | (_, Err(waiting)) => {
            return tag("div", "stack", vec![heading("Rules", None), waiting]);
        }
    };
    let may_change = props
        .store
        .as_ref()
        .is_some_and(|store| !store.is_a_players());
    let book = Book {
        name: props.page,
        page: &page,
        house_rules,
        may_change,
    };
    match &props.section {
        Some(id) => book.section(id),
        None => {
            let setter = query.setter();
            book.front(&query, (move |typed| setter.set(typed)).into())
        }
    }
}

struct Book<'a> {
    name: &'static str,
    page: &'a Page,
    house_rules: Vec<InForce>,
    may_change: bool,
}

impl Book<'_> {
    fn front(&self, query: &str, on_query: Callback<String>) -> Html {
        let is_aon = self.name == AON;
        let title = if is_aon {
            "Rules"
        } else {
            &self.page.opening.title
        };
        let mut parts = vec![
            heading(title, (!is_aon).then_some(Route::Rules)),
            search_field("Search the rules", query, on_query),
            if query.trim().is_empty() {
                self.contents()
            } else {
                self.results(query)
            },
        ];
        parts.extend(is_aon.then(|| {
            let ask = link("Ask “what if”", "button primary", &Route::Ask);
            dock(vec![ask, link("Practice", "button", &Route::Practice)])
        }));
        tag("div", "stack", parts)
    }

    fn contents(&self) -> Html {
        let mut groups: Vec<(&str, Vec<Html>)> = Vec::new();
        for it in &self.page.sections {
            let starts = AON_PARTS
                .iter()
                .find(|(first, _)| self.name == AON && *first == it.id);
            if starts.is_some() || groups.is_empty() {
                groups.push((starts.map_or("Contents", |(_, title)| title), Vec::new()));
            }
            let detail = match self.changes_to(it).len() {
                0 => String::new(),
                count => counted(count, "house rule", "house rules"),
            };
            if let Some((_, links)) = groups.last_mut() {
                links.push(row_link(&it.title, &detail, &self.address(it)));
            }
        }
        if self.name == AON {
            let game = |(title, page): (_, &&str)| row_link(title, "", &front_of(page));
            groups.push((
                "Other games",
                OTHER_GAMES.into_iter().zip(&PAGES[1..]).map(game).collect(),
            ));
        }
        let groups = groups
            .into_iter()
            .map(|(title, links)| section(title, vec![rows(links)]));
        let credit = section(
            "Where these rules come from",
            vec![self.prose(&self.page.opening)],
        );
        tag("div", "columns contents", groups.chain([credit]).collect())
    }

    fn results(&self, query: &str) -> Html {
        let found = self
            .page
            .sections
            .iter()
            .filter_map(|it| Some((it, it.find(query)?)));
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|(_, (rank, _))| *rank);
        let count = counted(found.len(), "section has", "sections have");
        let links = found.iter().map(|(it, (_, passage))| {
            row_link(&it.title, &around(query, passage), &self.address(it))
        });
        let count = html! { <p class="muted" role="status">{ count }{ " those words." }</p> };
        tag("div", "stack", vec![count, rows(links.collect())])
    }

    fn section(&self, id: &str) -> Html {
        let sections = &self.page.sections;
        let Some(place) = sections.iter().position(|it| it.id == id) else {
            return missing(self.name);
        };
        let it = &sections[place];
        let mut parts = vec![heading(&it.title, Some(front_of(self.name)))];
        let changes = self.changes_to(it);
        parts.extend(changes.iter().map(|rule| {
            let words = format!("House rule. {}", rule.in_words());
            text("p", "notice", &words)
        }));
        parts.push(self.prose(it));
        if self.name == AON && id == HOUSE_RULES {
            parts.extend(
                changes
                    .is_empty()
                    .then(|| text("p", "card", "None is in force.")),
            );
            let change = || link("Change the house rules", "button", &Route::HouseRules);
            parts.extend(self.may_change.then(change));
        }
        if it
            .passages()
            .iter()
            .any(|passage| passage.contains(RULING_MARK))
        {
            let key = text("span", "project-ruling", "◆ Project ruling");
            parts.push(tag(
                "small",
                "",
                vec![key, ": the source leaves a gap here.".into()],
            ));
        }
        let turn = |to: Option<&Section>, before: &str, after: &str| {
            to.map(|to| {
                link(
                    &[before, &to.title, after].concat(),
                    "button",
                    &self.address(to),
                )
            })
        };
        let earlier = turn(sections.get(place.wrapping_sub(1)), "‹ ", "");
        let later = turn(sections.get(place + 1), "", " ›");
        parts.push(dock(earlier.into_iter().chain(later).collect()));
        tag("div", "stack", parts)
    }

    fn changes_to(&self, section: &Section) -> Vec<&InForce> {
        let bears_on = |rule: &&InForce| [&*rule.text.section, HOUSE_RULES].contains(&&*section.id);
        self.house_rules
            .iter()
            .filter(bears_on)
            .filter(|rule| rule.is_changed())
            .collect()
    }

    fn prose(&self, section: &Section) -> Html {
        prose(self.name, &section.blocks)
    }

    fn address(&self, section: &Section) -> Route {
        Route::RulesAt {
            path: format!("{}/{}", self.name, section.id),
        }
    }
}

fn front_of(page: &str) -> Route {
    if page == AON {
        Route::Rules
    } else {
        Route::RulesAt { path: page.into() }
    }
}

fn missing(page: &str) -> Html {
    let contents = link("Open the contents", "button primary", &front_of(page));
    let words = "The rule book has nothing at this address.";
    tag(
        "div",
        "stack",
        vec![heading("Rules", None), empty(words, contents)],
    )
}

/// The stretch of a long passage that holds the query's first word.
fn around(query: &str, passage: &str) -> String {
    let sought = query.split_whitespace().next().unwrap_or("").to_lowercase();
    let words: Vec<&str> = passage.split(' ').collect();
    let found = words
        .iter()
        .position(|word| word.to_lowercase().contains(&sought));
    let start = found
        .filter(|&place| place > 14)
        .map_or(0, |place| place - 6);
    let mut shown = String::from(if start > 0 { "…" } else { "" });
    for word in &words[start..] {
        if shown.len() > PASSAGE_LETTERS {
            return shown + "…";
        }
        shown += word;
        shown.push(' ');
    }
    shown
}
