//! The live link's line of state, and what it has to tell. Neither moves anything as it changes.

use rules_core::exchange::link::Status;
use yew::prelude::*;

use crate::routes::{self, ShareRoute};
use crate::store::{use_campaign, use_link};

/// For a link that is in use.
#[component]
pub fn LinkLine() -> Html {
    let (store, link) = (use_campaign(), use_link());
    let (words, is_linked, needs_help) = match &link.connection {
        Some(connection) => {
            let status = connection.borrow().status(&store.book());
            (
                status.to_string(),
                status == Status::Linked,
                status.needs_help(),
            )
        }
        None => ("Offline: the link has moved".into(), false, true),
    };

    html! {
        <p class={classes!("link-line", is_linked.then_some("linked"), needs_help.then_some("stuck"))}>
            { words }
            if needs_help {
                { " · " }<a href={routes::href(ShareRoute::Link)}>{ "See why" }</a>
            }
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkNewsProps {
    pub on_links_page: bool,
}

/// Stays over the heading until it has been read.
#[component]
pub fn LinkNews(&LinkNewsProps { on_links_page }: &LinkNewsProps) -> Html {
    let (store, link) = (use_campaign(), use_link());
    let Some(connection) = &link.connection else {
        return Html::default();
    };
    let heard = connection.borrow();
    let is_asking = matches!(heard.status(&store.book()), Status::Clocks(_)) && !on_links_page;
    let (words, then) = if is_asking {
        (
            "This phone's clock differs from the club's, so the link is paused.".into(),
            Some(ShareRoute::Link),
        )
    } else if heard.news.is_empty() {
        (heard.findings.join(" · "), Some(ShareRoute::Review))
    } else {
        (heard.news.join(" "), None)
    };
    let read = |next: Option<ShareRoute>| {
        let connection = connection.clone();
        store.on(move |store| {
            match then {
                None => connection.borrow_mut().news.clear(),
                Some(ShareRoute::Review) => connection.borrow_mut().findings.clear(),
                Some(_) => {}
            }
            next.into_iter().for_each(routes::go);
            store.redraw();
        })
    };
    html! {
        if !words.is_empty() {
            <div class="notice link-news" role="alert">
                <p>{ words }</p>
                if !is_asking {
                    <button type="button" onclick={read(None)}>{ if then.is_some() { "Later" } else { "OK" } }</button>
                }
                if then.is_some() {
                    <button type="button" onclick={read(then)}>{ "Look" }</button>
                }
            </div>
        }
    }
}
