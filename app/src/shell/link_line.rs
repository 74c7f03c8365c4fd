//! The live link's line of state, and what it has to tell. Neither moves anything as it changes.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::exchange::link::{Connection, Status, Tie};
use yew::prelude::*;

use crate::routes::{self, Route, ShareRoute};
use crate::store::{Aon, LiveLink};

pub fn link_line(store: &Aon, link: &LiveLink) -> Html {
    let (words, is_linked, needs_help) = match (&link.connection, &*link.tie) {
        (Some(connection), _) => {
            let status = connection.borrow().status(&store.book());
            (
                status.to_string(),
                status == Status::Linked,
                status.needs_help(),
            )
        }
        (None, Tie::Moved(_)) => ("Offline: the link has moved".into(), false, true),
        (None, _) => return Html::default(),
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

/// Stays over the heading until it has been read.
pub fn link_news(store: &Aon, connection: &Rc<RefCell<Connection>>, route: &Route) -> Html {
    let heard = connection.borrow();
    let is_asking = matches!(heard.status(&store.book()), Status::Clocks(_))
        && *route != ShareRoute::Link.into();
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
