//! The parts that a screen is laid out in.

use rules_core::names::undirected;
use yew::prelude::*;

use super::icons::{Glyph, Icon};
use super::links::Link;
use crate::routes::{Route, SettingsRoute, href};

#[derive(Properties, PartialEq)]
pub struct HeadingProps {
    pub title: AttrValue,
    /// The way back. A tab's own screen has none, and has the settings button instead.
    #[prop_or_default]
    pub back: Option<Route>,
    /// For a step that is left by its own buttons, and so has neither.
    #[prop_or_default]
    pub is_step: bool,
    /// A character's, before their name.
    #[prop_or_default]
    pub emblem: Html,
    /// What stands at the right, such as a link.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Heading(props: &HeadingProps) -> Html {
    html! {
        <header class="heading">
            if let Some(back) = props.back.clone() {
                <a class="button icon-only" href={href(back)} aria-label="Back">
                    <Icon glyph={Glyph::Back} />
                </a>
            }
            <h1>{ props.emblem.clone() }{ undirected(&*props.title) }</h1>
            { props.children.clone() }
            if props.back.is_none() && !props.is_step {
                { settings_button() }
            }
        </header>
    }
}

/// A laptop has it in the side rail instead.
pub fn settings_button() -> Html {
    html! {
        <a class="button icon-only to-settings" href={href(SettingsRoute::Settings)} aria-label="Settings">
            <Icon glyph={Glyph::Settings} />
        </a>
    }
}

#[derive(Properties, PartialEq)]
pub struct SectionProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

/// A titled part of a screen. On a wide screen, those inside a `columns` sit side by side.
#[component]
pub fn Section(SectionProps { title, children }: &SectionProps) -> Html {
    html! { <section class="stack"><h2>{ undirected(title.as_str()) }</h2>{ children.clone() }</section> }
}

#[derive(Properties, PartialEq)]
pub struct TermsProps {
    pub terms: Vec<(String, String)>,
}

/// Names, each with what it means.
#[component]
pub fn Terms(TermsProps { terms }: &TermsProps) -> Html {
    html! {
        <dl class="terms">
            for (name, words) in terms {
                <div><dt>{ undirected(name) }</dt><dd>{ undirected(words) }</dd></div>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct DockProps {
    pub children: Html,
}

/// The screen's main actions, kept under the thumb. It goes last.
#[component]
pub fn Dock(DockProps { children }: &DockProps) -> Html {
    html! { <div class="dock">{ children.clone() }</div> }
}

#[derive(Properties, PartialEq)]
pub struct MessageProps {
    pub words: AttrValue,
    /// What can be done about it.
    #[prop_or_default]
    pub children: Html,
}

/// What an empty screen says: why it is empty, and what to do next.
#[component]
pub fn Empty(MessageProps { words, children }: &MessageProps) -> Html {
    html! { <div class="empty"><p>{ undirected(words.as_str()) }</p>{ children.clone() }</div> }
}

/// Something wrong, announced to screen readers as it appears.
#[component]
pub fn Alert(MessageProps { words, children }: &MessageProps) -> Html {
    html! { <div class="notice bad" role="alert"><p>{ undirected(words.as_str()) }</p>{ children.clone() }</div> }
}

#[component]
pub fn Notice(MessageProps { words, children }: &MessageProps) -> Html {
    html! { <div class="notice" role="status"><p>{ undirected(words.as_str()) }</p>{ children.clone() }</div> }
}

#[derive(Properties, PartialEq)]
pub struct DeadEndProps {
    #[prop_or(AttrValue::Static("Not found"))]
    pub title: AttrValue,
    #[prop_or(AttrValue::Static("There is no screen at this address."))]
    pub words: AttrValue,
}

/// A whole screen, for an address that has nothing to show.
#[component]
pub fn DeadEnd(DeadEndProps { title, words }: &DeadEndProps) -> Html {
    html! {
        <div class="stack">
            <Heading {title} />
            <Empty {words}>
                <Link class="button primary" to={Route::Home}>{ "Go to the start" }</Link>
            </Empty>
        </div>
    }
}
