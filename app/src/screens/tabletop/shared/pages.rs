//! The pages that every system has, and the boxes that they are made of.

use rules_core::names::reading_order;
use rules_core::tabletop::roster::Id;
use yew::prelude::*;

use super::faults::Faults;
use super::sitting::{Overlay, use_sitting};
use crate::routes::{PlayTab, RulesRoute, TabletopRoute, href};
use crate::widgets::{Dock, Heading, Link, RowButton, RowLink, RowWords};

/// For a component about one character at this table.
#[derive(Properties, PartialEq)]
pub struct WhoProps {
    pub who: Id,
}

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub who: Id,
    #[prop_or(PlayTab::Roll)]
    pub tab: PlayTab,
}

#[derive(Properties, PartialEq)]
pub struct TitledProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

/// A page under the table's own.
#[component]
pub fn TablePage(TitledProps { title, children }: &TitledProps) -> Html {
    let back = use_sitting().home();
    html! { <><Heading {title} {back} />{ children.clone() }</> }
}

#[component]
pub fn NotHere() -> Html {
    html! {
        <TablePage title="Not here">
            <Hint words="This has been removed, or is on another phone." />
        </TablePage>
    }
}

#[derive(Properties, PartialEq)]
pub struct TableHomeProps {
    /// Each one's name and state.
    pub characters: Vec<(Id, String, String)>,
    /// What the settings hold.
    pub settings: &'static str,
    pub children: Html,
}

#[component]
pub fn TableHome(props: &TableHomeProps) -> Html {
    let system = use_sitting().system;
    let mut characters = props.characters.clone();
    characters.sort_by_cached_key(|it| reading_order(&it.1));
    html! {
        <>
            <Heading title={system.title()} back={TabletopRoute::Hub} />
            if props.characters.is_empty() {
                <Hint words="No one is at this table yet. Make a character to begin." />
            }
            <ul class="rows">
                for (who, title, detail) in characters {
                    <RowLink {title} {detail} to={TabletopRoute::Play { system, who }} />
                }
            </ul>
            { props.children.clone() }
            <Latest />
            <ul class="rows">
                <RowLink title="Log" detail="Every roll and change, to read or strike out"
                    to={TabletopRoute::Log { system }} />
                <RowLink title="Settings" detail={props.settings}
                    to={TabletopRoute::Settings { system }} />
                <RowLink title="Rule book" detail="Rules, credit and errata"
                    to={RulesRoute::Page { page: system.to_string() }} />
            </ul>
            <Dock>
                <Link class="button primary" to={TabletopRoute::NewCharacter { system }}>
                    { "New character" }
                </Link>
            </Dock>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CharacterPageProps {
    pub who: Id,
    pub name: AttrValue,
    pub tabs: &'static [(PlayTab, &'static str)],
    pub tab: PlayTab,
    pub children: Html,
}

#[component]
pub fn CharacterPage(props: &CharacterPageProps) -> Html {
    let at = use_sitting();
    let (system, who) = (at.system, props.who);
    html! {
        <>
            <Heading title={&props.name} back={at.home()}>
                <Link class="button quiet" to={TabletopRoute::EditCharacter { system, who }}>
                    { "Edit" }
                </Link>
            </Heading>
            <nav class="segments">
                for &(tab, label) in props.tabs {
                    <a class="button" href={href(TabletopRoute::PlayTab { system, who, tab })}
                        aria-current={(tab == props.tab).then_some("page")}>{ label }</a>
                }
            </nav>
            { props.children.clone() }
        </>
    }
}

/// Opens the latest result again, which is how it is found after a reload.
#[component]
pub fn Latest() -> Html {
    let at = use_sitting();
    let overlay = at.overlay.setter();
    html! {
        if let Some((_, ruling)) = at.latest_of(at.system) {
            <ul class="rows">
                <RowButton title={format!("Latest: {}", ruling.verdict)}
                    detail={ruling.subject.clone()}
                    onclick={move |_| overlay.set(Overlay::Result(None))} />
            </ul>
        }
    }
}

/// A small form of its own.
#[component]
pub fn Subform(TitledProps { title, children }: &TitledProps) -> Html {
    html! {
        <section class="card stack">
            <h2>{ title }</h2>
            <Faults>{ children.clone() }</Faults>
        </section>
    }
}

#[component]
pub fn Group(TitledProps { title, children }: &TitledProps) -> Html {
    html! { <fieldset class="card stack"><legend>{ title }</legend>{ children.clone() }</fieldset> }
}

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub title: AttrValue,
    pub detail: AttrValue,
    /// Buttons, at its right.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Row(
    RowProps {
        title,
        detail,
        children,
    }: &RowProps,
) -> Html {
    html! {
        <li class="row"><RowWords {title} {detail} /><Faults>{ children.clone() }</Faults></li>
    }
}

#[derive(Properties, PartialEq)]
pub struct HintProps {
    pub words: AttrValue,
}

#[component]
pub fn Hint(HintProps { words }: &HintProps) -> Html {
    html! {
        if !words.is_empty() {
            <small class="prose">{ words }</small>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct RuleLinkProps {
    pub label: &'static str,
    /// Of this system's page in the rule book.
    pub section: &'static str,
}

#[component]
pub fn RuleLink(&RuleLinkProps { label, section }: &RuleLinkProps) -> Html {
    let (page, section) = (use_sitting().system.to_string(), section.to_owned());
    html! { <Link class="authority" to={RulesRoute::Section { page, section }}>{ label }</Link> }
}
