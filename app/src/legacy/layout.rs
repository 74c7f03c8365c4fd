//! Headings, buttons, links and boxes.

use rules_core::aon::Authority;
pub use rules_core::counting::counted;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use super::widgets::icon;
use crate::route::Route;
use crate::store::phone;
use crate::widgets::Glyph;

/// An element with only a class and children. One call is a fraction of the code of an `html!` tag.
///
/// Yew pairs old and new children from the end, so a field loses the focus if the number of
/// children after it changes. Wrap what varies in one element.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(name);
    // Yew compares these by place, where `add_attribute` would give each element a hash map.
    static KEYS: [&str; 1] = ["class"];
    let class = (!class.is_empty()).then(|| AttributeOrProperty::Attribute(class.into()));
    element.set_attributes(Attributes::Dynamic {
        keys: &KEYS,
        values: Box::new([class]),
    });
    element.add_children(children);
    element.into()
}

/// An element with only a class and text.
#[inline(never)]
pub fn text(name: &'static str, class: &'static str, words: &str) -> Html {
    tag(name, class, vec![words.into()])
}

/// A screen's title, with the way back if it is not a tab.
pub fn heading(title: &str, back: Option<Route>) -> Html {
    heading_with(title, back, Html::default())
}

/// A heading with something at its right, such as a link.
pub fn heading_with(title: &str, back: Option<Route>, aside: Html) -> Html {
    let back = back.map(|route| {
        html! { <a class="button icon-only" href={route.href()} aria-label="Back">{ icon(Glyph::Back) }</a> }
    });
    tag(
        "header",
        "heading",
        vec![back.unwrap_or_default(), text("h1", "", title), aside],
    )
}

/// `class` is empty, or any of `primary`, `danger`, `quiet` and `wide`.
#[inline(never)]
pub fn button(label: &str, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A button that stays down while it is chosen.
#[inline(never)]
pub fn chip(label: &str, chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    let pressed = if chosen { "true" } else { "false" };
    html! { <button type="button" class="chip" aria-pressed={pressed} {onclick}>{ label }</button> }
}

pub fn icon_button(shape: Glyph, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="icon-only" aria-label={label.to_owned()} {onclick}>
            { icon(shape) }
        </button>
    }
}

pub fn rain_lock_button() -> Html {
    icon_button(
        Glyph::Lock,
        "Rain lock",
        (|_| phone::set_rain_locked(true)).into(),
    )
}

/// Give it the class `button` to look like one.
#[inline(never)]
pub fn link(label: &str, class: &'static str, route: &Route) -> Html {
    html! { <a {class} href={route.href()}>{ label }</a> }
}

/// A list of [`row_link`]s, [`row_button`]s or other `li`s.
pub fn rows(items: Vec<Html>) -> Html {
    tag("ul", "rows", items)
}

pub fn row_link(title: &str, detail: &str, route: &Route) -> Html {
    html! {
        <li><a class="row" href={route.href()}>{ row_words(title, detail) }{ icon(Glyph::Next) }</a></li>
    }
}

pub fn row_button(title: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <li><button type="button" class="row" {onclick}>{ row_words(title, detail) }</button></li>
    }
}

pub fn row_words(title: &str, detail: &str) -> Html {
    let detail = if detail.is_empty() {
        Html::default()
    } else {
        text("small", "", detail)
    };
    tag("span", "row-words", vec![text("strong", "", title), detail])
}

/// A titled part of a screen. On a wide screen, those inside a `columns` sit side by side.
pub fn section(title: &str, mut children: Vec<Html>) -> Html {
    children.insert(0, text("h2", "", title));
    tag("section", "stack", children)
}

/// The screen's main actions, kept under the thumb. It goes last.
pub fn dock(actions: Vec<Html>) -> Html {
    tag("div", "dock", actions)
}

/// What an empty screen says: why it is empty, and what to do next.
pub fn empty(words: &str, action: Html) -> Html {
    tag("div", "empty", vec![text("p", "", words), action])
}

/// Something wrong, announced to screen readers as it appears.
pub fn alert(words: &str, actions: Vec<Html>) -> Html {
    html! { <div class="notice bad" role="alert">{ text("p", "", words) }{ for actions }</div> }
}

pub fn notice(words: &str, actions: Vec<Html>) -> Html {
    html! { <div class="notice" role="status">{ text("p", "", words) }{ for actions }</div> }
}

/// One reason for a ruling or refusal, for a `ul.reasons`: its words, whose rule it is, and a
/// link to that section of the rule book.
pub fn reason(words: &str, authority: Authority, section: &str) -> Html {
    let whose = match authority {
        Authority::Source => "Rule",
        Authority::ProjectRuling => "◆ Project ruling",
        Authority::HouseRule => "House rule",
    };
    tag(
        "li",
        "",
        vec![
            text("span", "", words),
            link(whose, "authority", &Route::rule(section)),
        ],
    )
}
