//! The rule book: each game's contents and search.

use rules_core::phrases::counted;
use rules_core::rulebook::{self, FIRST_FIGHT, Index, PAGES, Page, Query, without_ruling_marks};
use yew::prelude::*;

use super::prose::{Prose, marked};
use super::section::{AON, Book, NoSuchRule, RuleSection};
use super::skills_found::SkillsFound;
use crate::routes::{Route, RulesRoute};
use crate::store::{Aon, use_campaign_if_any};
use crate::widgets::aon::use_rules_in_force;
use crate::widgets::{
    Dock, Glyph, Heading, Icon, Link, RowButton, RowLink, SearchInput, Section, use_data,
};

const OTHER_GAMES: [&str; 4] = ["Alcar's d10", "Tempered Magic", "Nova Magik", "Mage, 8div3"];
/// Where Aon's contents divide, and what each part is called.
const AON_PARTS: [(&str, &str); 5] = [
    (FIRST_FIGHT, "Start here"),
    ("the-world", "The setting"),
    ("hits-and-armour", "In the field"),
    ("slots", "Skills"),
    ("club-calls", "Your club"),
];

#[derive(Properties, PartialEq)]
pub struct RulesScreenProps {
    pub route: RulesRoute,
}

#[component]
pub fn RulesScreen(RulesScreenProps { route }: &RulesScreenProps) -> Html {
    let (name, section) = match route {
        RulesRoute::Page { page } => (page.as_str(), None),
        RulesRoute::Section { page, section } => (page.as_str(), Some(section.clone())),
        _ => (AON, None),
    };
    match PAGES.into_iter().find(|&page| page == name) {
        Some(name) => html! { <RuleBook key={name} {name} {section} /> },
        None => html! { <NoSuchRule page={AON} /> },
    }
}

#[derive(Properties, PartialEq)]
struct RuleBookProps {
    name: &'static str,
    section: Option<String>,
}

#[component]
fn RuleBook(&RuleBookProps { name, ref section }: &RuleBookProps) -> Html {
    // Kept here, so that Back from a result finds the search as it was.
    let typed = use_state(AttrValue::default);
    let markdown = use_data(&format!("rules/{name}.md"));
    let store = use_campaign_if_any().filter(|_| name == AON);
    let hides_rulings = name == AON && store.as_ref().is_none_or(|it| it.is_a_players());
    let page = use_memo(
        (
            markdown.clone().ok(),
            store.as_ref().map(Aon::revision),
            hides_rulings,
        ),
        |(text, ..)| {
            let catalogue = store.map(|it| it.catalogue.clone()).unwrap_or_default();
            let text = text.as_deref().unwrap_or("");
            let page = match hides_rulings {
                true => Page::read(&without_ruling_marks(text)),
                false => Page::read(text),
            };
            page.with_additions(&catalogue)
        },
    );
    let house_rules = use_rules_in_force();
    let mut house_rules = match markdown.and(house_rules) {
        Ok(house_rules) => house_rules,
        Err(waiting) => {
            return html! { <div class="stack"><Heading title="Rules" />{ waiting }</div> };
        }
    };
    house_rules.retain(|rule| name == AON && rule.is_changed());
    let (book, query) = (
        Book {
            name,
            page,
            house_rules,
        },
        (*typed).clone(),
    );
    if let Some(id) = section.clone() {
        return html! { <RuleSection {book} {id} {query} /> };
    }
    let (title, back) = match name {
        AON => ("Rules".to_owned(), None),
        _ => (
            book.page.opening.title.clone(),
            Some(Route::from(RulesRoute::Book)),
        ),
    };
    let onclear = {
        let typed = typed.clone();
        move |()| typed.set(AttrValue::default())
    };
    html! {
        <div class="stack">
            <Heading {title} {back} />
            <SearchInput label="Search the rules" value={&query}
                onchange={move |text: String| typed.set(text.into())} />
            if query.trim().is_empty() {
                <Contents {book} />
            } else {
                <Results {book} {query} {onclear} />
            }
            if name == AON {
                <Dock>
                    <Link class="button primary" to={RulesRoute::Ask}>{ "Ask “what if”" }</Link>
                    <Link class="button" to={RulesRoute::Practice}>{ "Practice" }</Link>
                </Dock>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ContentsProps {
    book: Book,
}

#[component]
fn Contents(ContentsProps { book }: &ContentsProps) -> Html {
    // A game's own rule book keeps to Aon. The tabletop tools link to theirs.
    let is_in_a_game = use_campaign_if_any().is_some();
    let starts = |it: &rulebook::Section| {
        (AON_PARTS.iter()).find(|(first, _)| book.name == AON && *first == it.id)
    };
    let detail = |it: &rulebook::Section| match book.changes_to(it).len() {
        0 if it.id == FIRST_FIGHT => "All that you need to begin, on one page".into(),
        0 => String::new(),
        count => counted(count, "house rule", "house rules"),
    };
    html! {
        <div class="columns contents">
            for part in book.page.sections.chunk_by(|_, next| starts(next).is_none()) {
                <Section title={starts(&part[0]).map_or("Contents", |(_, title)| *title)}>
                    <ul class="rows">
                        for it in part.iter().filter(|it| book.name != AON || !it.is_unused()) {
                            <RowLink title={it.title.clone()} detail={detail(it)}
                                to={book.address(&it.id)} />
                        }
                    </ul>
                </Section>
            }
            if book.name == AON && !is_in_a_game {
                <Section title="Other games">
                    <ul class="rows">
                        for (title, page) in OTHER_GAMES.into_iter().zip(&PAGES[1..]) {
                            <RowLink {title} to={Book::front(page)} />
                        }
                    </ul>
                </Section>
            }
            <Section title="Where these rules come from">
                <Prose page={book.name} blocks={book.page.opening.blocks.clone()} />
            </Section>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ResultsProps {
    book: Book,
    query: AttrValue,
    onclear: Callback<()>,
}

#[component]
fn Results(
    ResultsProps {
        book,
        query,
        onclear,
    }: &ResultsProps,
) -> Html {
    let index = use_memo(book.page.clone(), |page| Index::of(page));
    let skills = (book.name == AON).then(|| html! { <SkillsFound {query} /> });
    let query = Query::new(query);
    let found = index.search(&query);
    html! {
        <div class="stack">
            <p class="muted" role="status">
                if found.is_empty() {
                    { "No section of the rules has that." }
                } else {
                    { counted(found.len(), "section", "sections") }{ ", best first." }
                }
            </p>
            <ul class="rows">
                if found.is_empty() {
                    if book.name == AON {
                        <RowLink title="Your first fight" to={book.address(FIRST_FIGHT)} />
                        <RowLink title="Ask what a blow would do" to={RulesRoute::Ask} />
                    }
                    <RowButton title="Show the contents" onclick={onclear.reform(|_| ())} />
                }
                for it in found {
                    <li>
                        <Link class="row" to={book.address(it.id)}>
                            <span class="row-words">
                                <strong>{ marked(it.title, &query) }</strong>
                                <small>{ marked(&it.excerpt, &query) }</small>
                            </span>
                            <Icon glyph={Glyph::Next} />
                        </Link>
                    </li>
                }
            </ul>
            { skills }
        </div>
    }
}
