//! Share, on a referee's phone.

use std::rc::Rc;

use rules_core::exchange::{Message, note_held_by_another_phone, only_here};
use yew::prelude::*;

use super::sending::Sending;
use super::{entries, live, screen, tap, visit};
use crate::route::Route;
use crate::store::Aon;
use crate::widgets::exchange::{only_here_words, requests_link, share};
use crate::widgets::{button, notice, row_link, rows, section, tag, text};

pub fn view(store: &Aon) -> Html {
    let unshared = only_here(&store.book()).len();
    let standing = match unshared {
        0 => text(
            "p",
            "card matched",
            "Everything written here is on another phone too.",
        ),
        count => notice(&only_here_words(count), Vec::new()),
    };
    let by_code = vec![
        text(
            "p",
            "hint",
            "One of you shows and the other scans. The app leads from there.",
        ),
        tag(
            "div",
            "actions",
            vec![
                button("Show mine", "primary", store.on(live::show_mine)),
                button("Scan theirs", "primary", tap(live::scan_theirs)),
            ],
        ),
    ];
    let players = rows(vec![
        row_link(
            "Club file",
            "Skills, house rules and week, for everyone",
            &share("club"),
        ),
        row_link(
            "Cards",
            "One character each, for their player",
            &share("card"),
        ),
    ]);
    let more = rows(vec![
        row_link(
            "Join or restore",
            "Open a file, pasted text or a photo",
            &share("receive"),
        ),
        row_link(
            "Review merges",
            "Clashes to settle, and undo",
            &share("review"),
        ),
        row_link(
            "Clocks",
            "Check or correct this phone's game time",
            &share("clock"),
        ),
    ]);
    let columns = vec![
        section("With a referee beside you", by_code),
        section("By message or file", by_file(store, unshared)),
        section("With players", vec![requests_link(store), players]),
        section("Arriving", vec![more]),
    ];
    screen(
        "Share",
        Route::More,
        vec![standing, tag("div", "columns", columns)],
    )
}

fn by_file(store: &Aon, unshared: usize) -> Vec<Html> {
    let mut parts = vec![offer(
        store,
        true,
        "The whole campaign: the quick way for a referee to join",
    )];
    if unshared > 0 && unshared < store.book().held().len() {
        let words = format!("Only the {} that no other phone has", entries(unshared));
        parts.push(offer(store, false, &words));
    }
    if let Some((_, ids)) = visit::get()
        .sent
        .filter(|(id, _)| *id == store.id() && unshared > 0)
    {
        let question = format!(
            "You sent {}. Has another phone opened that?",
            entries(ids.len())
        );
        let arrived = store.on(move |store| {
            store.change(|book| note_held_by_another_phone(book, &ids));
            visit::change(|visit| visit.sent = None);
        });
        let answer = button("It arrived", "", arrived);
        parts.push(notice(&question, vec![answer]));
    }
    parts
}

fn offer(store: &Aon, whole: bool, words: &str) -> Html {
    let owner = store.clone();
    let pack = move || {
        let (ids, message) = visit::read_book(Some(&owner), owner.id(), |book| {
            let ids = if whole {
                book.held().clone()
            } else {
                only_here(book)
            };
            let message = Message::entries(book, &ids);
            (ids, message)
        });
        visit::change(|visit| visit.sent = Some((owner.id(), ids.into())));
        Rc::new(message.pack())
    };
    let name = format!(
        "{} {}",
        store.name,
        if whole { "campaign" } else { "entries" }
    );
    let title = format!("{}, for referees only", store.name);
    let buttons = Sending::when_tapped(&name, &title, Rc::new(pack)).buttons();
    tag("fieldset", "", vec![text("legend", "", words), buttons])
}
