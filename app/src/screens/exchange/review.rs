//! After a merge: what to look at, each with its remedy, and undoing an import.

use rules_core::exchange::{Finding, Remedy, findings};
use rules_core::journal::Import;
use yew::prelude::*;

use super::{entries, screen};
use crate::platform::clock;
use crate::route::Route;
use crate::store::{Aon, phone, toast};
use crate::widgets::{button, dock, link, row_words, rows, section, tag, text};

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub store: Aon,
}

#[component]
pub fn Review(ReviewProps { store }: &ReviewProps) -> Html {
    let found = use_memo(store.revision(), |_| findings(&store.book()));
    let mut parts: Vec<Html> = found.iter().map(|finding| card(store, finding)).collect();
    if parts.is_empty() {
        parts.push(text("p", "card matched", "Nothing clashes."));
    }
    let imports = store.book().imports();
    if !imports.is_empty() {
        let list = rows(
            imports
                .into_iter()
                .map(|import| import_row(store, import))
                .collect(),
        );
        let what = "Undo takes those entries off this phone alone. It is offered for a day.";
        parts.push(section("Merged here", vec![list, text("p", "hint", what)]));
    }
    parts.push(dock(vec![link("Done", "button primary", &Route::Home)]));
    screen("After merging", Route::Share, parts)
}

fn card(store: &Aon, finding: &Finding) -> Html {
    let offer = |(place, (label, remedy)): (usize, &(String, Remedy))| {
        let remedy = remedy.clone();
        let apply = store.on(move |store| {
            if !remedy.strike.is_empty() {
                return store.undo(remedy.strike.clone());
            }
            let recorded = store.change(|book| remedy.apply(book));
            if !recorded.is_empty() {
                store.offer_undo("Done.".into(), recorded);
            }
        });
        button(label, if place == 0 { "primary" } else { "" }, apply)
    };
    let when = finding
        .at
        .map(|at| format!("{}, {}", clock::day(at), clock::time_of_day(at)));
    let parts = vec![
        text("h2", "", finding.title),
        when.map(|when| text("p", "hint", &when))
            .unwrap_or_default(),
        text("p", "", &finding.words),
        tag(
            "div",
            "actions",
            finding.remedies.iter().enumerate().map(offer).collect(),
        ),
    ];
    tag("article", "card stack request", parts)
}

fn import_row(store: &Aon, import: Import) -> Html {
    let words = row_words(&entries(import.entries), &clock::time_of_day(import.at));
    let undo = store.on(move |store| {
        let is_gone = store.change(|book| {
            book.undo_import(&import.batch);
            book.progress().is_none() && book.held().is_empty() && book.damage().is_empty()
        });
        toast::say(format!("Took {} off this phone.", entries(import.entries)));
        if is_gone {
            phone::delete_campaign(store.id());
            Route::Home.go();
        }
    });
    tag("li", "row", vec![words, button("Undo merge", "", undo)])
}
