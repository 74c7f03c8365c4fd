//! Join or restore: one screen that takes anything the app can emit.

use yew::prelude::*;

use super::arrival::Arriving;
use super::intake::WaysIn;
use super::{screen, visit};
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::{alert, text};

pub fn view(store: Option<&Aon>) -> Html {
    let back = if store.is_some() {
        Route::Share
    } else {
        Route::Welcome
    };
    let (visit, store) = (visit::get(), store.cloned());
    let parts = match visit.arrivals.first().cloned() {
        Some(arrival) => {
            let key = std::rc::Rc::as_ptr(&arrival).addr();
            let unread = visit.unread.map(|words| alert(&words, Vec::new()));
            vec![
                unread.unwrap_or_default(),
                html! { <Arriving {key} {store} {arrival} /> },
            ]
        }
        None => vec![
            text("p", "hint", WHAT),
            html! { <WaysIn {store} scan_label="Scan a code" paste_label="Or paste the text" /> },
        ],
    };
    screen("Join or restore", back, parts)
}

const WHAT: &str = "A colleague's campaign, a backup, a club file or your card. \
                    You see what it holds before anything changes.";
