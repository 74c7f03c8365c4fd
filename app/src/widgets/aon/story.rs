//! Moments from the chronicle.

use rules_core::aon::chronicle::{Moment, MomentKind, Page};
use rules_core::names::undirected;
use yew::prelude::*;

use crate::platform::clock;
use crate::routes::Route;
use crate::widgets::{RowLink, Terms};

#[derive(Properties, PartialEq)]
pub struct StoryProps {
    pub moments: Vec<Moment>,
}

/// Oldest first, down a line.
#[component]
pub fn Story(StoryProps { moments }: &StoryProps) -> Html {
    let is_grave = |kind| {
        matches!(
            kind,
            MomentKind::Death | MomentKind::Escape | MomentKind::Cost
        )
    };
    html! {
        <ol class="story">
            for it in moments {
                <li class={is_grave(it.kind).then_some("grave")}>
                    <small>{ format!("{} · {}", clock::day(it.at), it.kind) }</small>
                    <p class="as-typed">{ &it.words }</p>
                </li>
            }
        </ol>
    }
}

/// What a session's or a week's page says, under its heading.
pub fn page_of_chronicle(club: &str, page: &Page) -> Html {
    html! {
        <>
            <p class="muted">{ format!("{}, week {} · {}", undirected(club), page.week, clock::day(page.at)) }</p>
            <p class="as-typed">{ &page.notes }</p>
            if !page.people.is_empty() {
                <Terms terms={page.people.clone()} />
            }
            <Story moments={page.moments.clone()} />
        </>
    }
}

/// A page's row in the contents. None if a search does not find it.
pub fn row_of_chronicle(page: &Page, query: &str, to: Route) -> Option<Html> {
    let detail = match query.trim() {
        "" => clock::day(page.at),
        query => format!("{} · {}", clock::day(page.at), page.line_with(query)?),
    };
    Some(html! { <RowLink title={page.title.clone()} {detail} {to} /> })
}
