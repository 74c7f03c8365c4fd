//! Links to screens, and the rows that lists are made of.

use rules_core::names::undirected;
use yew::prelude::*;

use super::icons::{Glyph, Icon};
use crate::routes::{Route, href};

#[derive(Properties, PartialEq)]
pub struct LinkProps {
    pub to: Route,
    /// With `button`, it looks like one.
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Link(props: &LinkProps) -> Html {
    html! {
        <a class={props.class.clone()} href={href(props.to.clone())}>{ props.children.clone() }</a>
    }
}

#[derive(Properties, PartialEq)]
pub struct RowLinkProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    pub to: Route,
    /// What stands before the words.
    #[prop_or_default]
    pub mark: Html,
    /// A badge.
    #[prop_or_default]
    pub children: Html,
}

/// An item of a `ul.rows` that leads to a screen.
#[component]
pub fn RowLink(props: &RowLinkProps) -> Html {
    html! {
        <li>
            <a class="row" href={href(props.to.clone())}>
                { props.mark.clone() }
                <RowWords title={&props.title} detail={&props.detail} />
                { props.children.clone() }
                <Icon glyph={Glyph::Next} />
            </a>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct RowButtonProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    pub onclick: Callback<MouseEvent>,
}

/// An item of a `ul.rows` that does something.
#[component]
pub fn RowButton(props: &RowButtonProps) -> Html {
    html! {
        <li>
            <button type="button" class="row" onclick={&props.onclick}>
                <RowWords title={&props.title} detail={&props.detail} />
            </button>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct RowWordsProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
}

#[component]
pub fn RowWords(RowWordsProps { title, detail }: &RowWordsProps) -> Html {
    html! {
        <span class="row-words">
            <strong>{ undirected(title.as_str()) }</strong>
            if !detail.is_empty() {
                <small>{ undirected(detail.as_str()) }</small>
            }
        </span>
    }
}
