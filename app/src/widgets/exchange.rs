//! The ways into sharing from other screens. The screens behind them load on demand.

use rules_core::exchange::{only_here, requests_waiting};
use yew::prelude::*;

use super::{counted, link, notice, row_link, rows};
use crate::route::Route;
use crate::store::Aon;

/// A page under Share.
pub fn share(page: &str) -> Route {
    Route::ShareAt { path: page.into() }
}

pub fn only_here_words(count: usize) -> String {
    format!(
        "{} only on this phone.",
        counted(count, "entry is", "entries are")
    )
}

/// For the end of a session.
pub fn share_offer(store: &Aon) -> Html {
    match only_here(&store.book()).len() {
        0 => Html::default(),
        count => notice(
            &only_here_words(count),
            vec![link("Share", "button", &Route::Share)],
        ),
    }
}

pub fn requests_link(store: &Aon) -> Html {
    let detail = match requests_waiting(&store.book()) {
        0 => "Scan phones, or paste a chat".into(),
        count => format!("{count} waiting"),
    };
    rows(vec![row_link(
        "Players' requests",
        &detail,
        &share("requests"),
    )])
}
